"""How long a code is, two moves before the end of a game between greedy bots."""

import civwidgets as cw

BOTH = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
GAMES = [
    *(("dawn", players, {"map": "random"}) for players in (2, 3, 4)),
    *(("classic", players, {}) for players in (2, 3, 4)),
    *(("classic", players, BOTH) for players in (2, 3, 4, 5)),
]

if __name__ == "__main__":
    for name, players, options in GAMES:
        lengths = []
        for seed in range(1, 6):
            game, bot = cw.Game(name, players, seed=seed, **options), cw.bot("greedy", seed)
            while not game.result:
                game.play(bot.choose(game))
            game.goto(game.ply - 2)
            lengths.append([*map(len, (game.share(), game.share(seat=0), game.share(whole=True)))])
        longest = [*map(max, zip(*lengths, strict=True))]
        print(name, players, *options, "position, side and whole game:", *longest)
