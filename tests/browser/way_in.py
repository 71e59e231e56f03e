"""A visitor of the way in, on any host."""

from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.table import LessonTable, Table

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
STARTING = 180_000  # milliseconds for Python to start
# All of JupyterLab that a newcomer must not meet: its menus, files, code, news and questions.
_JUPYTER = "#jp-MainMenu, .jp-FileBrowser, .cm-editor, .cw-code, .jp-Dialog, .Toastify__toast"
_KEPT = """async () => {
    const done = request => new Promise(end => (request.onsuccess = () => end(request.result)));
    const kept = {};
    for (const {name} of await indexedDB.databases()) {
        if (!name.startsWith('civwidgets-')) continue;
        const copy = await done(indexedDB.open(name));
        const texts = copy.transaction('texts').objectStore('texts');
        const [keys, values] = await Promise.all([texts.getAllKeys(), texts.getAll()].map(done));
        keys.forEach((key, n) => (kept[key] = values[n]));
        copy.close();
    }
    return kept;
}"""


class Visitor(Lab):
    def __init__(self, page, folder):
        super().__init__(page, folder, "lab")
        self.course = page.locator(".cw-way-in")
        page.on("dialog", lambda dialog: (self.errors.append(dialog.type), dialog.accept()))

    def button(self, name):
        return self.course.get_by_role("button", name=name, exact=True)

    def arrive(self, url=None):
        """Follow a link, or else reload. Nothing but our own screens shows on the way."""
        self.page.goto(url) if url else self.page.reload()
        self.expect_front_page()

    def expect_front_page(self):
        expect(self.course.locator(".cw-hero")).to_be_visible(timeout=STARTING)
        self.expect_only_the_course()

    def expect_only_the_course(self):
        assert self.course.bounding_box() == {"x": 0, "y": 0, **self.page.viewport_size}
        expect(self.page.locator(_JUPYTER).filter(visible=True)).to_have_count(0)
        room = self.course.locator(".cw-way-in-room")
        assert room.evaluate("room => room.scrollWidth <= room.clientWidth")

    def press(self, target):
        """Click what is in sight, with no scrolling."""
        expect(target).to_be_in_viewport(ratio=0.99, timeout=STARTING)
        target.click()

    def make_the_first_move(self):
        """In two clicks. It solves the first lesson."""
        self.press(self.button("Start learning"))
        lesson = LessonTable(self)
        self.press(lesson.card("Astrology"))
        lesson.expect_solved()
        self.expect_only_the_course()
        return lesson

    def go_home(self):
        self.button("Home").first.click()
        self.expect_front_page()

    def table(self):
        return Table(self, root=self.course.locator(".cw-table").first)

    def expect_to_continue(self, heading):
        expect(self.course.locator(".cw-hero h2")).to_have_text(heading)
        self.press(self.button("Continue"))

    def go_to_the_notebooks(self):
        self.press(self.button("Notebooks"))
        expect(self.page.get_by_role("heading", name="Welcome to civwidgets")).to_be_visible(
            timeout=STARTING
        )
        self.wait_ready()

    def go_back_to_the_course(self):
        self.press(self.page.get_by_role("button", name="Back to the course"))
        self.expect_front_page()

    def kept(self):
        """The texts in the browser's copies, by key."""
        return self.page.evaluate(_KEPT)

    def wait_until(self, holds):
        for _ in range(STARTING // 400):
            if holds():
                return
            self.page.wait_for_timeout(400)
        raise TimeoutError("It never came true.")

    def kernels(self):
        return self.page.evaluate(
            """async () => {
                const {kernels} = jupyterapp.serviceManager;
                await kernels.refreshRunning();
                return [...kernels.running()].map(kernel => kernel.id);
            }"""
        )
