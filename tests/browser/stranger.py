"""Plays from the page alone: it clicks what is ringed and in sight, and asks the kernel nothing."""

from random import Random

# Each thing that a click would reach, as [kind, name, x, y]. What is covered is left out.
_IN_SIGHT = """root => {
    const found = [];
    const add = (kind, name, x, y, element) => {
        if (element.contains(document.elementFromPoint(x, y))) found.push([kind, name, x, y]);
    };
    const addAll = (kind, selector) => root.querySelectorAll(selector).forEach(element => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const name = element.ariaLabel ?? element.textContent;
        add(kind, name, left + width / 2, top + Math.min(height / 2, 14), element);
    });
    for (const rings of root.querySelectorAll('.cw-ring:not(.cw-picked)')) {
        for (const ring of rings.getAttribute('d').split('Z').slice(0, -1)) {
            const corners = ring.slice(1).split('L').map(corner => corner.split(',').map(Number));
            const mean = n => corners.reduce((sum, it) => sum + it[n], 0) / corners.length;
            const at = new DOMPoint(mean(0), mean(1)).matrixTransform(rings.getScreenCTM());
            add('space', '', at.x, at.y, root.querySelector('.cw-layer'));
        }
    }
    addAll('card', '[data-marks~=target]');
    addAll('move', `:is(.cw-bar, .cw-stage) [data-do*='"do":"play"']:not(.cw-list *)`);
    addAll('go on', `.cw-go-on button, .cw-curtain .cw-primary, [data-do*='"do":"confirm"']`);
    addAll('cancel', `[data-do*='"do":"unpick"']`);
    return found;
}"""
# Waits for the player's turn and for the map to be still. It is one call, as each has its cost.
_LOOK = """async root => {
    const deadline = performance.now() + 60_000;
    const busy = () => root.querySelector('[data-waiting], [data-do*="hurry"]');
    const place = () => root.querySelector('.cw-world').style.transform;
    for (let before; busy() || before !== place(); ) {
        if (performance.now() > deadline) throw new Error('The turn never came.');
        before = place();
        await new Promise(requestAnimationFrame);
    }
    return [(IN_SIGHT)(root), Boolean(root.querySelector('.cw-ending'))];
}""".replace("IN_SIGHT", _IN_SIGHT)
_STOPPING = 0.15  # how often it takes a button where it could point at something


class Stranger:
    def __init__(self, table, seed=0):
        self.table, self.rng = table, Random(seed)
        self.root = table.root.element_handle()
        self.clicks = 0

    def in_sight(self):
        return self.root.evaluate(_LOOK)[0]

    def click(self):
        """Make one click. Gives False if the game is over."""
        found, over = self.root.evaluate(_LOOK)
        if over:
            return False
        of = {kind: [it for it in found if it[0] == kind] for kind in {it[0] for it in found}}
        pointable = of.get("space", []) + of.get("card", [])
        if "move" in of and self.rng.random() < _STOPPING:
            pointable = []
        options = of.get("go on") or pointable or of.get("move") or of.get("cancel")
        assert options, f"nothing to click: {self.table.prompt.inner_text()}"
        self.table.press_at(*self.rng.choice(options)[2:])
        self.clicks += 1
        return True

    def play_until(self, condition=lambda: False, most=1500):
        while not condition() and self.click():
            assert self.clicks < most, f"stuck: {self.table.prompt.inner_text()}"
