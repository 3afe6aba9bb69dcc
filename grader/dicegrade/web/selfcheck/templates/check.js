// The student's page: sends the work, waits for its turn, and shows the report beside the code.
const settings = byId("desk").dataset;
const SAVED = `work/${settings.assignment}`;
const MOST_LOST_POLLS = 20, MOST_PAUSE_FOR_LINES = 3000;
// `view` is the newest report and `before` the one before it. `pending` is a check that has yet to answer,
// and `searching` the id of the one whose report is shown and has yet to get its lines.
const blank = () => ({ files: [{ name: "", text: "" }], data: [], open: 0, edited: false, view: null, before: null, pending: null, searching: null });
let state = recall(SAVED) ?? blank();
let refused = null; // files that were chosen but not taken, which Check sends again

const editor = makeEditor((text) => {
  state.files[state.open].text = text;
  noteEdit();
});

function noteEdit() {
  state.edited = true;
  refused = null;
  if (state.pending) state.pending.overtaken = true;
  else say(state.view ? "Changed since the last check." : "");
  save();
}

function save() {
  if (remember(SAVED, state) || remember(SAVED, { ...state, view: null, before: null, searching: null })) return;
  say("This browser cannot keep your work over a reload. Download it first.", true);
}

function say(message, isTrouble = false) {
  const status = byId("status");
  if (status.textContent !== message) status.textContent = message;
  status.classList.toggle("trouble", isTrouble);
}

function showFile(index) {
  state.open = index;
  byId("which").replaceChildren(...state.files.map((file, place) => new Option(file.name, place, false, place === index)));
  byId("which").hidden = state.files.length < 2;
  byId("name").hidden = state.files.length > 1;
  byId("name").value = state.files[index].name;
  editor.show(state.files[index].text);
}

function goTo(name, line, message) {
  const index = state.files.findIndex((file) => file.name === name);
  if (index >= 0 && index !== state.open) showFile(index);
  editor.goTo(line, message);
}

const isComparable = (view) => view?.files.length && view.score !== null;

function showReport(mayOpenFile = true) {
  const { view, before } = state;
  byId("search").textContent = state.searching ? "Looking for the lines that lost these points. The score will not change." : "";
  byId("desk").classList.toggle("checked", Boolean(view));
  byId("grading").open = !view;
  byId("check").textContent = view ? "Check again" : "Check";
  byId("changes").hidden = !(before && isComparable(view));
  if (!byId("changes").hidden) byId("changes").replaceChildren(...changesBetween(before, view));
  if (!view) return byId("report").replaceChildren();

  const report = new DOMParser().parseFromString(view.report, "text/html").querySelector("main");
  // The page has its own heading, and the editor takes the place of the source.
  report.querySelector(":scope > h2:has(+ .listing)")?.remove();
  report.querySelectorAll(":scope > .listing").forEach((listing) => listing.remove());
  report.querySelector("h1").parentElement.replaceChildren(element("h2", {}, "Your report"));
  report.querySelectorAll("details.game").forEach(addStepper);
  const place = view.look_at;
  if (place) {
    const onclick = () => goTo(place.file, place.line, place.message);
    report.querySelector(".callout").append(element("button", { type: "button", id: "look", onclick }, `Edit ${place.file}, line ${place.line}`));
    const index = state.files.findIndex((file) => file.name === place.file);
    if (state.files[index]?.text === view.files[index]?.text && index >= 0 && (mayOpenFile || index === state.open)) {
      showFile(index);
      editor.mark(place.line, place.message);
    }
  }
  byId("report").replaceChildren(...report.children);
}

async function send(files, replacesWork) {
  if (files.length > settings.mostFiles || files.reduce((sum, { blob }) => sum + blob.size, 0) > settings.mostBytes) {
    return say(settings.tooLarge, true);
  }
  const form = new FormData();
  form.append("code", byId("code").value);
  for (const { name, blob } of files) form.append("files", blob, name);
  const pending = (state.pending = { replacesWork });
  say("Sending…");
  try {
    const response = await fetch(`api/check/${settings.assignment}`, { method: "POST", body: form });
    if (response.status !== 202) throw await refusal(response);
    pending.id = (await response.json()).id;
    refused = null;
    byId("code-field").hidden = true;
    save();
  } catch (error) {
    refused = replacesWork ? files : null;
    return giveUp(pending, error);
  }
  await follow(pending);
}

async function refusal(response) {
  if (response.status === 403) {
    byId("code-field").hidden = false;
    byId("code").focus();
  }
  const { error } = await response.json().catch(() => ({}));
  return new Error(error ?? (response.status === 413 ? settings.tooLarge : "The server is not answering. Try again in a minute."));
}

function giveUp(pending, error) {
  if (state.pending !== pending) return;
  state.pending = null;
  say(error instanceof TypeError ? "The server cannot be reached. Check your connection, and try again." : error.message, true);
  save();
}

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

async function follow(pending) {
  for (let pause = 80, lost = 0; state.pending === pending; ) {
    await sleep(pause);
    try {
      const response = await fetch(`api/result/${pending.id}/view?lines=no`);
      if (!response.ok) throw await refusal(response);
      const answer = await response.json();
      if (state.pending !== pending) return;
      if (response.status === 200) return arrive(answer, pending);
      say(standing(answer));
      pause = Math.min(pause * 1.3 + 40 * answer.place, answer.place > 3 ? 2000 : 500);
      lost = 0;
    } catch (error) {
      if (!(error instanceof TypeError) || ++lost > MOST_LOST_POLLS) return giveUp(pending, error);
      pause = 1500;
    }
  }
}

// Whatever goes wrong here, the student has the grade, and is not troubled.
async function followSearch(id) {
  for (let pause = 300, lost = 0; state.searching === id; pause = Math.min(pause * 1.2, MOST_PAUSE_FOR_LINES)) {
    await sleep(pause);
    let view = null;
    try {
      const response = await fetch(`api/result/${id}/view`);
      if (response.status === 202) continue;
      if (response.ok) view = await response.json();
    } catch {
      if (++lost <= MOST_LOST_POLLS) continue;
    }
    if (state.searching === id) addLines(view);
  }
}

function addLines(view) {
  const isNews = view && view.report !== state.view.report;
  Object.assign(state, { view: view ?? state.view, searching: null });
  save();
  if (!isNews) return byId("search").replaceChildren();
  // Drawing the report again would close a game that is being stepped through.
  if (!byId("outcome").querySelector("details[open]")) return showReport(false);
  byId("search").replaceChildren(element("button", { type: "button", onclick: () => showReport() }, "Add the lines to the report"));
}

function standing({ place, slow }) {
  const where = place === 0 ? "Checking…" : `Waiting. You are number ${place} in the queue${slow ? " for slow programs" : ""}.`;
  return slow ? `${where} This one takes long. Could a loop be endless?` : where;
}

function arrive(view, pending) {
  const last = isComparable(state.view) ? state.view : state.before;
  Object.assign(state, { before: last, view, pending: null, searching: view.lines_are_due ? pending.id : null });
  if (state.searching) followSearch(state.searching);
  // What was typed while the check ran is newer than what comes back.
  if (view.files.length && !pending.overtaken) {
    if (pending.replacesWork) Object.assign(state, { files: structuredClone(view.files), data: view.data, open: 0, edited: false });
    else if (state.files.length === 1) state.files[0].name = view.files[0].name;
  }
  showFile(state.open);
  showReport();
  say(pending.overtaken ? "Changed since the last check." : `Checked: ${view.total}.`);
  save();
  byId("outcome").scrollTop = 0;
  if (matchMedia("(min-width: 60rem)").matches || pending.overtaken) return;
  byId("outcome").focus({ preventScroll: true }); // On a phone the report lies below the code.
  byId("outcome").scrollIntoView();
}

function checkEditor() {
  if (refused) return send(refused, true);
  if (state.pending && !state.pending.overtaken) return;
  if (!state.files.some((file) => file.text.trim())) return say("Choose a file, or paste your code, first.", true);
  const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const sources = state.files.map((file) => ({ name: file.name && withSuffix(file.name), blob: new Blob([file.text]) }));
  send([...sources, ...state.data.map((file) => ({ name: file.name, blob: new Blob([bytes(file.base64)]) }))], false);
}

const withSuffix = (name) => (name.toLowerCase().endsWith(settings.suffix) ? name : name + settings.suffix);

async function mayLoseEdits() {
  if (!state.edited || !state.files.some((file) => file.text.trim())) return true;
  const dialog = byId("sure");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue === "yes";
}

async function take(files) {
  if (!files.length) return say("There are no files in that.", true);
  if (await mayLoseEdits()) await send(files, true);
}

for (const kind of ["files", "folder"]) {
  byId(`choose-${kind}`).onclick = () => byId(kind).click();
  byId(kind).onchange = ({ target }) => {
    const files = chosenFiles(target);
    target.value = ""; // or choosing the same file again would do nothing
    take(files);
  };
}
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => holdsFiles(event) && (event.preventDefault(), document.body.classList.add("dropping")));
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  droppedFiles(event.dataTransfer, settings.mostFiles).then(take, () => say("That could not be read. Use Choose files.", true));
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("send").requestSubmit();
});
byId("send").onsubmit = (event) => { event.preventDefault(); checkEditor(); };
byId("code").oninput = ({ target }) => remember("code", target.value);
byId("which").onchange = ({ target }) => { showFile(+target.value); save(); };
byId("name").oninput = ({ target }) => { state.files[state.open].name = target.value.trim(); noteEdit(); };
byId("download").onclick = () => {
  const { name, text } = state.files[state.open];
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: withSuffix(name.split("/").at(-1) || "main") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  state.edited &&= state.files.length > 1;
  save();
};
byId("clear").onclick = async () => {
  if (!(await mayLoseEdits())) return;
  [state, refused] = [blank(), null];
  showFile(0);
  showReport();
  say("");
  save();
};
// A report's links to its source lead to the editor.
byId("report").onclick = (event) => {
  const [, file, line] = event.target.closest("a")?.hash.match(/^#file(\d+)-(\d+)$/) ?? [];
  if (!file) return;
  event.preventDefault();
  goTo(state.view.files[file - 1].name, +line, "");
};

byId("code").value = linkedCode ?? recall("code") ?? "";
if (byId("code").value) byId("code-field").hidden = true;
showFile(state.open);
showReport();
if (state.searching) followSearch(state.searching);
if (state.pending?.id) follow(state.pending);
else state.pending = null;
