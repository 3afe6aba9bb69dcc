// Keys and small comforts. Every action is also a plain link or form.
const useKeys = document.getElementById("use-keys");
const dialog = document.querySelector("dialog");
let sending = false;

function answerKey(event) {
  if (dialog.open) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  // On many keyboards a bracket needs AltGr, which arrives as Ctrl and Alt together, or needs Option.
  const modified = (event.ctrlKey || event.metaKey || event.altKey) && !"[]".includes(event.key);
  if (modified || event.metaKey || !useKeys.checked || sending) return;
  const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`);
  // A held key may walk on, but must not grade one student after another.
  if (!target || (event.repeat && !target.matches("a"))) return;
  event.preventDefault();
  if (target.matches("textarea, input:not([type=checkbox])")) {
    target.focus();
    target.setSelectionRange(target.matches("input") ? 0 : target.value.length, target.value.length);
  } else if (target.matches("[tabindex]")) {
    target.focus();
  } else {
    target.click();
  }
}

function sendOnce(event) {
  if (event.target.method !== "post") return;
  if (sending) event.preventDefault();
  // Leaving can be cancelled, which no event reports.
  else setTimeout(() => { sending = false; }, 10000);
  sending = true;
  if (event.submitter?.dataset.busy) event.submitter.textContent = event.submitter.dataset.busy;
}

async function followPublishing() {
  const status = document.getElementById("published");
  const behind = document.getElementById("behind");
  try {
    const { busy, problem } = await (await fetch(status.dataset.ask)).json();
    status.textContent = busy ? "Updating reports and gradebooks…" : "✓ Reports and gradebooks are up to date";
    behind.hidden = !problem;
    behind.lastElementChild.textContent = problem;
    if (busy) setTimeout(followPublishing, 500);
  } catch {
    status.textContent = "The review has stopped";
  }
}

// What is typed stays with its form, in this tab, until it is sent.
function keepDraft(form) {
  const fields = [...form.querySelectorAll("textarea, input:not([type])")];
  const store = () => sessionStorage.setItem(form.dataset.draft, JSON.stringify(fields.map((field) => field.value)));
  const draft = JSON.parse(sessionStorage.getItem(form.dataset.draft));
  if (document.querySelector("[role=alert]") && !draft) {
    store(); // It was refused, and the page has put it back.
  } else if (draft && fields.some((field, index) => field.value !== draft[index])) {
    fields.forEach((field, index) => { field.value = draft[index]; });
    form.classList.add("draft");
  }
  form.addEventListener("input", store);
  form.addEventListener("submit", () => sessionStorage.removeItem(form.dataset.draft));
}

// "Saved" is news once. Going back, or reloading, shows how things stand.
function forgetSaved() {
  const address = new URL(location);
  address.searchParams.delete("saved");
  history.replaceState(null, "", address);
}

function showFirstNote() {
  const pane = document.querySelector(".code");
  const line = pane?.querySelector(".noted");
  if (line && !location.hash) pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
}

function showCurrentRow() {
  const list = document.querySelector(".rows");
  if (list) list.scrollTop = list.querySelector("[aria-current]").offsetTop - list.clientHeight * 0.7;
}

function startEditor(editor) {
  const showCaret = () => {
    const line = editor.value.slice(0, editor.selectionStart).split("\n").length;
    editor.parentElement.querySelector(".caret").textContent = `line ${line}`;
  };
  for (const name of ["keyup", "click"]) editor.addEventListener(name, showCaret);
  if (!editor.dataset.line) return;
  const lines = editor.value.split("\n");
  const index = Math.min(editor.dataset.line, lines.length) - 1;
  const end = lines.slice(0, index + 1).join("\n").length;
  editor.setSelectionRange(end, end);
  editor.focus();
  editor.scrollTop = (editor.scrollHeight * index) / lines.length - editor.clientHeight / 2;
  showCaret();
}

addEventListener("keydown", answerKey);
addEventListener("submit", sendOnce);
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.getElementById("help").addEventListener("click", () => dialog.showModal());
useKeys.checked = localStorage.getItem("keys") !== "off";
useKeys.addEventListener("change", () => localStorage.setItem("keys", useKeys.checked ? "on" : "off"));
document.querySelectorAll("[data-draft]").forEach(keepDraft);
document.querySelectorAll(".editor").forEach(startEditor);
forgetSaved();
showFirstNote();
showCurrentRow();
followPublishing();
