"""What every screen must pass."""

import os
from pathlib import Path

from tests.browser.devices import SIZES

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

SETTLE = """async () => {
    await document.fonts.ready;
    const ending = document.getAnimations().filter(a => a.effect.getTiming().iterations < Infinity);
    const ended = Promise.allSettled(ending.map(animation => animation.finished));
    await Promise.race([ended, new Promise(resolve => setTimeout(resolve, 2000))]);
}"""

VIOLATIONS = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(node => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""

SMALL_TARGETS = """() => {
    const roles = ["button", "link", "switch", "tab", "radio", "checkbox", "slider"];
    const targets = "a[href], button, input, select, textarea, summary, "
        + roles.map(role => `[role=${role}]`).join();
    const isLarge = element => {
        const { width, height } = element.getBoundingClientRect();
        return Math.min(width, height) >= 43.5;
    };
    return [...document.querySelectorAll(targets)]
        .filter(e => e.checkVisibility({ visibilityProperty: true }) && !e.closest("[inert]"))
        .filter(e => ![e, ...(e.labels ?? [])].some(isLarge))
        .map(e => `under 44 px: ${e.outerHTML.slice(0, 160)}`);
}"""

SIDEWAYS = """width => [...document.querySelectorAll("*")]
    .filter(e => e === document.documentElement
        ? e.scrollWidth > width
        : /auto|scroll/.test(getComputedStyle(e).overflowX) && e.scrollWidth > e.clientWidth + 1)
    .map(e => `scrolls sideways: ${e.cloneNode().outerHTML}`)"""


def faults_of(page):
    page.evaluate(SETTLE)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return [
        *page.evaluate(VIOLATIONS),
        *page.evaluate(SMALL_TARGETS),
        *page.evaluate(SIDEWAYS, page.viewport_size["width"]),
    ]


def check_screen(page, name):
    """Fail on a WCAG 2.2 AA violation, a target under 44 px, or anything that scrolls sideways.

    If FISKEDAM_SHOTS names a folder, the screen is saved there at three sizes, as NAME-WIDTH.png.
    """
    faults = faults_of(page)
    assert not faults, f"{name}:\n" + "\n".join(faults)
    if folder := os.environ.get("FISKEDAM_SHOTS"):
        for width in at_every_size(page):
            if not (shot := Path(folder) / f"{name}-{width}.png").exists():
                page.evaluate(SETTLE)
                page.screenshot(path=shot)


def at_every_size(page):
    own = page.viewport_size
    for width, height in (SIZES["phone"], SIZES["tablet"], SIZES["tv"]):
        page.set_viewport_size({"width": width, "height": height})
        yield width
    page.set_viewport_size(own)


def check_at_every_size(page, name):
    for _ in at_every_size(page):
        check_screen(page, name)
