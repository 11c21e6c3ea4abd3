"""What is wrong with the look of a page."""

from tests.processes import ROOT

AXE = (ROOT / "frontend/node_modules/axe-core/axe.min.js").read_text("utf-8")
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
FITS = """[document.documentElement, ...document.querySelectorAll(".table")]
    .every((box) => box.scrollWidth <= box.clientWidth)"""


def inaccessible(page):
    """axe's serious findings."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(SERIOUS)


def flaws(page):
    return inaccessible(page) + ([] if page.evaluate(FITS) else ["too wide"])
