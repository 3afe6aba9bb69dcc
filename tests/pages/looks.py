"""What must hold of every page, asked of the browser that drew it."""

from pages.made_up import HOSTILE_AS_SHOWN

_LOW_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3)
    .map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4))
    .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour).length === 3 ? colour : ground(element.parentElement);
  };
  return [...document.querySelectorAll("body *")]
    .filter((element) => element.checkVisibility())
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((element) => {
      const pair = [light(getComputedStyle(element).color) + 0.05, light(ground(element)) + 0.05];
      return Math.max(...pair) / Math.min(...pair) < 4.5;
    })
    .map((element) => element.outerHTML.slice(0, 80));
}"""


def open_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")


def assert_legible(page):
    """Text has the contrast that WCAG AA asks for in both themes, and no width scrolls sideways."""
    open_everything(page)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(_LOW_CONTRAST) == []
    for width in (340, 700, 1000, 1400):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def assert_only_text(page, times):
    """The hostile text shows at least so many times, and has become no element and no control."""
    open_everything(page)
    text = page.inner_text("body")
    assert text.count(HOSTILE_AS_SHOWN) >= times
    assert not set(text + page.title()) & set("\x00\x01\x07\x1b\u202e")
    assert page.locator("img, script:not([type=module])").count() == 0
