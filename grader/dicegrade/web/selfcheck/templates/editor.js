// A text box over a copy of its lines. The copy gives each line its number and its mark, and the box its size.
const byId = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// How many lines two texts share at their start, and how many more at their end.
function sharedEnds(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0, tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

function makeEditor(onEdit) {
  const box = byId("text"), lines = byId("lines"), note = byId("note");
  let shown = [];
  let holdsTab = false; // only once someone types or clicks in it, so that Tab can pass through

  // Lines that did not change keep their elements, so a mark moves with its line.
  function redraw() {
    const now = box.value.split("\n"), [head, tail] = sharedEnds(shown, now);
    const old = [...lines.children], fresh = document.createDocumentFragment();
    for (const text of now.slice(head, now.length - tail)) fresh.append(element("div", { textContent: text || " " }));
    lines.insertBefore(fresh, old[head] ?? null);
    for (const line of old.slice(head, old.length - tail)) line.remove();
    shown = now;
  }

  const type = (text) => document.execCommand("insertText", false, text); // which Undo knows of
  const lineStart = () => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;

  box.addEventListener("input", () => { holdsTab = true; redraw(); onEdit(box.value); });
  box.addEventListener("pointerdown", () => { holdsTab = true; });
  box.addEventListener("blur", () => { holdsTab = false; });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") holdsTab = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.isComposing) return;
    if (event.key === "Enter") {
      event.preventDefault();
      type("\n" + box.value.slice(lineStart(), box.selectionStart).match(/^[ \t]*/)[0]);
    } else if (event.key === "Tab" && holdsTab && box.selectionStart === box.selectionEnd) {
      event.preventDefault();
      type(/^\t/m.test(box.value) ? "\t" : "    ");
    }
  });

  return {
    show(text) {
      if (box.value !== text) box.value = text;
      redraw();
      this.mark(0, "");
    },
    mark(number, message) {
      lines.querySelector(".marked")?.classList.remove("marked");
      const line = lines.children[number - 1], scroller = byId("scroller");
      note.hidden = !(line && message);
      if (!line) return;
      line.classList.add("marked");
      note.replaceChildren(element("b", {}, `Line ${number}`), " ", message);
      scroller.scrollTo(0, line.offsetTop - scroller.clientHeight / 3);
    },
    goTo(number, message) {
      const start = shown.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
      const place = start + (shown[number - 1] ?? "").match(/^\s*/)[0].length;
      box.setSelectionRange(place, place);
      box.focus({ preventScroll: true });
      this.mark(number, message);
      byId("scroller").parentElement.scrollIntoView({ block: "nearest" });
    },
  };
}

