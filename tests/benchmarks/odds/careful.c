/* The look-ahead of careful.py. It shares no code with the odds, and is in C only because the
   benchmark asks it for some 200,000 choices. The real engine plays each move that it picks. */
#include <string.h>

enum { MOST = 24, CARDS = 6, CLEAR = 4, FAR = 1000 };
enum { HEAL, WOUND, STRENGTHEN, WAIT };
enum { PLAY, USE, DONE, AIM };

/* A health of 0 means that there is no unit. */
typedef struct { signed char strength, health, wounds, type, trumps, trumpable; } Unit;
typedef struct { signed char kind, amount, iron; } Card; /* an amount of 0 means spent */
typedef struct {
    signed char bonus, iron, edge, avenges, begun, held;
    Card cards[CARDS];
    Unit hand[MOST / 2], front[MOST];
} Side;
typedef struct { signed char wounds_count, fronts, turn, played; Side side[2]; } Battle;

static int life(Unit u) { return u.health - u.wounds; }
static int worth(const Battle *b, Unit u) { return b->wounds_count ? life(u) : u.health; }

static int lead(const Battle *b, int s) {
    int sum = b->side[s].bonus - b->side[!s].bonus;
    for (int f = 0; f < b->fronts; f++)
        sum += worth(b, b->side[s].front[f]) - worth(b, b->side[!s].front[f]);
    return sum;
}

static int hurt(Unit *u, int wounds) {
    u->wounds += wounds;
    if (life(*u) > 0) return 0;
    memset(u, 0, sizeof *u);
    return 1;
}

static void share(Battle *b, int s, int kind, int left);

static void strike(Battle *b, int victim, int f, int wounds) {
    if (hurt(&b->side[victim].front[f], wounds) && b->side[victim].avenges)
        share(b, victim, WOUND, 1);
}

/* One wound at a time: at the unit that dies for the fewest for its worth, or else the best. */
static void share(Battle *b, int s, int kind, int left) {
    for (; left > 0; left--) {
        int best = -1, most = 0;
        for (int f = 0; f < b->fronts; f++) {
            Unit u = b->side[kind == HEAL ? s : !s].front[f];
            if (kind == HEAL ? !u.wounds : !u.health) continue;
            int score = u.health;
            if (kind == HEAL) score += b->side[!s].front[f].health ? 0 : 20;
            else if (life(u) <= left) score += 100 * u.health / life(u);
            if (score > most) most = score, best = f;
        }
        if (best < 0) return;
        if (kind == HEAL) b->side[s].front[best].wounds--;
        else strike(b, !s, best, 1);
    }
}

static int blow(Unit by, Unit at) {
    return by.trumpable && at.trumps == by.type && at.strength >= life(by) ? 0 : by.strength;
}

static int gain(const Battle *b, Unit own, Unit enemy) {
    int before = worth(b, own) - worth(b, enemy), dealt = blow(own, enemy);
    hurt(&own, blow(enemy, own));
    hurt(&enemy, dealt);
    return worth(b, own) - worth(b, enemy) - before;
}

static int exposed(const Battle *b, int s, int f) {
    return b->side[s].front[f].health && !b->side[!s].front[f].health;
}

/* A front of -1 is a new one. */
static void play(Battle *b, int n, int f) {
    int s = b->turn;
    Side *own = &b->side[s];
    Unit u = own->hand[n];
    own->hand[n] = own->hand[--own->held];
    u.strength += own->edge;
    if (!b->wounds_count) u.health += own->edge;
    own->edge = 0, b->played = 1;
    if (f < 0) { own->front[b->fronts++] = u; return; }
    Unit enemy = b->side[!s].front[f];
    own->front[f] = u;
    int lost = hurt(&own->front[f], blow(enemy, u));
    strike(b, !s, f, blow(u, enemy));
    if (lost && own->avenges) share(b, s, WOUND, 1);
}

static int usable(const Battle *b, int c) {
    const Side *own = &b->side[b->turn];
    Card card = own->cards[c];
    if (!card.amount || card.iron > own->iron || (card.kind >= STRENGTHEN) == b->played) return 0;
    for (int f = 0; f < b->fronts && card.kind == HEAL; f++)
        if (own->front[f].wounds) return 1;
    return card.kind != HEAL;
}

static void use(Battle *b, int c) {
    Side *own = &b->side[b->turn];
    Card card = own->cards[c];
    own->cards[c].amount = 0, own->iron -= card.iron;
    if (card.kind == STRENGTHEN) own->edge = card.amount;
    else if (card.kind == WAIT) b->played = 1;
    else share(b, b->turn, card.kind, card.amount);
}

/* Whether anybody has another turn. */
static int end_turn(Battle *b) {
    b->side[b->turn].begun = 1;
    for (int i = 0, s = !b->turn; i < 2; i++, s = !s)
        if (b->side[s].held || !(b->side[s].begun || b->side[!s].held)) {
            b->turn = s, b->played = !b->side[s].held;
            return 1;
        }
    return 0;
}

/* The play that gains most once the rival has made its best reply. */
static void play_well(Battle *b) {
    int s = b->turn, best = -FAR * FAR, unit = 0, front = -1, threat[MOST], first = 0, second = 0;
    const Side *own = &b->side[s], *rival = &b->side[!s];
    for (int f = 0; f < b->fronts; f++) {
        threat[f] = 0;
        for (int r = 0; exposed(b, s, f) && r < rival->held; r++) {
            int g = gain(b, rival->hand[r], own->front[f]);
            if (g > threat[f]) threat[f] = g;
        }
        if (threat[f] > first) second = first, first = threat[f];
        else if (threat[f] > second) second = threat[f];
    }
    for (int n = 0; n < own->held; n++)
        for (int f = -1; f < b->fronts; f++) {
            if (f >= 0 && !exposed(b, !s, f)) continue;
            Unit u = own->hand[n];
            int g = 0, reply = 0, open = 1;
            if (f >= 0) {
                Unit enemy = rival->front[f];
                g = gain(b, u, enemy), open = blow(u, enemy) >= life(enemy);
                open &= !hurt(&u, blow(enemy, u));
            }
            for (int r = 0; open && r < rival->held; r++) {
                int back = gain(b, rival->hand[r], u);
                if (back > reply) reply = back;
            }
            int score = 20 * g - (reply > first ? 16 * reply : 16 * first + 6 * reply);
            score -= own->hand[n].strength;
            if (score > best) best = score, unit = n, front = f;
        }
    play(b, unit, front);
}

static int value(Battle *b, int s, int low, int high);

static int after_turn(Battle *b, int s, int low, int high) {
    return end_turn(b) ? value(b, s, low, high) : lead(b, s);
}

/* Whether so little is left that every line can be tried. */
static int ending(const Battle *b) {
    int held = b->side[0].held + b->side[1].held, choices = 0;
    if (held > 5) return 0;
    for (int s = 0; s < 2; s++) {
        const Side *side = &b->side[s];
        for (int f = 0; f < b->fronts; f++) choices += exposed(b, s, f);
        for (int c = 0; c < CARDS; c++)
            choices += side->cards[c].amount && side->cards[c].iron <= side->iron;
    }
    return held <= 2 || 2 * held + choices <= (b->fronts > 4 ? 9 : 12);
}

/* The final lead of side s: by rule of thumb until the ending, and then by alpha-beta. */
static int value(Battle *b, int s, int low, int high) {
    while (!ending(b)) {
        int t = b->turn, last = b->side[t].held <= !b->played;
        for (int c = 0; c < CARDS && !b->played; c++)
            if (last && usable(b, c) && b->side[t].cards[c].kind == STRENGTHEN) use(b, c);
        if (!b->played) play_well(b);
        for (int c = 0; c < CARDS; c++) {
            if (!usable(b, c)) continue;
            Battle tried = *b;
            use(&tried, c);
            if (last || lead(&tried, t) - lead(b, t) > b->side[t].cards[c].amount) *b = tried;
        }
        if (!end_turn(b)) return lead(b, s);
    }
    int own = b->turn == s, best = own ? -FAR : FAR;
    const Side *side = &b->side[b->turn];
#define TRY(step, then) { \
        Battle next = *b; \
        step; \
        int found = then(&next, s, low, high); \
        if (own ? found > best : found < best) best = found; \
        if (own && best > low) low = best; \
        if (!own && best < high) high = best; \
        if (low >= high) return best; \
    }
    for (int c = 0; c < CARDS; c++)
        if (usable(b, c)) TRY(use(&next, c), value)
    if (b->played) TRY(, after_turn)
    for (int n = 0; n < side->held && !b->played; n++) {
        if (n && !memcmp(&side->hand[n], &side->hand[n - 1], sizeof(Unit))) continue;
        for (int f = b->fronts - 1; f >= -1; f--)
            if (f < 0 || exposed(b, !b->turn, f)) TRY(play(&next, n, f), value)
    }
    return best;
}

/* Which of the moves does best for side s over the guesses at the rival's hand. A move is four
   numbers: PLAY, a unit and a front; USE and a card; DONE; or AIM, a front, HEAL or WOUND, and
   how many are left. A win counts most, and then the lead,
   until that is CLEAR. Side 1 defends, and wins a tie. */
int choose(const Battle *seen, int s, const Unit *guesses, int guessed, const signed char *moves,
           int count) {
    int best = 0, most = -FAR * FAR, held = seen->side[!s].held;
    for (int m = 0; m < count; m++, moves += 4) {
        int score = 0;
        for (int g = 0; g < guessed; g++) {
            Battle b = *seen;
            memcpy(b.side[!s].hand, guesses + g * held, held * sizeof(Unit));
            if (moves[0] == PLAY) play(&b, moves[1], moves[2]);
            if (moves[0] == USE) use(&b, moves[1]);
            if (moves[0] == AIM) {
                if (moves[2] == HEAL) b.side[s].front[moves[1]].wounds--;
                else strike(&b, !s, moves[1], 1);
                share(&b, s, moves[2], moves[3] - 1);
            }
            int ahead = (moves[0] == DONE ? after_turn : value)(&b, s, -CLEAR - s, CLEAR + 1 - s) + s;
            ahead = ahead < -CLEAR ? -CLEAR : ahead > CLEAR + 1 ? CLEAR + 1 : ahead;
            score += ahead + (ahead > 0 ? 8 : 0);
        }
        if (score > most) most = score, best = m;
    }
    return best;
}
