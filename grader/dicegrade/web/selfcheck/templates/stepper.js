// Lets a report's game be read one step at a time. A step is a typed key, and all that the program did next.
const LINES_IN_A_STEP = 12; // where a program prints on and on, or reads no key at all

function stepsOf(screen) {
  const steps = [element("span")];
  let lines = 0;
  const begin = () => { lines = 0; if (steps.at(-1).textContent) steps.push(element("span")); };
  const readsKeys = screen.querySelector("kbd") !== null;
  for (const node of [...screen.childNodes]) {
    if (node.nodeName === "KBD") begin();
    if (node.nodeType !== Node.TEXT_NODE || readsKeys) { steps.at(-1).append(node); continue; }
    for (const line of node.data.split(/(?<=\n)/)) {
      if (lines++ === LINES_IN_A_STEP) begin();
      steps.at(-1).append(line);
    }
  }
  return steps;
}

function addStepper(game) {
  const screen = game.querySelector(".screen"), steps = stepsOf(screen);
  screen.replaceChildren(...steps);
  if (steps.length < 2) return;
  const slider = element("input", { type: "range", min: 1, max: steps.length, value: 1, ariaLabel: "Step" });
  const count = element("output");

  function show(number) {
    slider.value = number; // which keeps it in range
    const current = steps[slider.value - 1];
    steps.forEach((step, index) => { step.hidden = index >= slider.value; step.classList.toggle("now", step === current); });
    count.value = `Step ${slider.value} of ${steps.length}`;
    screen.scrollTop = screen.scrollHeight;
  }

  const button = (label, target) => element("button", { type: "button", onclick: () => show(target()) }, label);
  slider.oninput = () => show(slider.value);
  const buttons = [button("Back", () => slider.value - 1), button("Next", () => +slider.value + 1), button("End", () => steps.length)];
  game.querySelector("summary").firstChild.data = "Step through the game ";
  screen.before(element("div", { className: "buttons stepper" }, ...buttons, slider, count));
  screen.classList.add("stepped");
  show(1);
}

