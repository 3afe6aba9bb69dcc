// Sorts and filters the table of students. Without this script the page is still whole.
const table = document.querySelector(".students");
const lines = [...table.tBodies[0].rows];
const find = document.getElementById("find");
const show = document.getElementById("show");
const collator = new Intl.Collator(undefined, { numeric: true });
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const titles = new Map([...show.querySelectorAll("optgroup option")].map((row) => [row.value, `${row.value} ${row.text}`]));
const searchable = lines.map((line) => folded([line.textContent, ...line.dataset.tags.split(" ").map((tag) => titles.get(tag))].join(" ")));

function filter() {
  const words = folded(find.value).split(/\s+/);
  lines.forEach((line, index) => {
    const tagged = !show.value || line.dataset.tags.split(" ").includes(show.value);
    line.hidden = !(tagged && words.every((word) => searchable[index].includes(word)));
  });
  const count = lines.filter((line) => !line.hidden).length;
  document.getElementById("shown").value = `${count.toLocaleString("en")} of ${lines.length.toLocaleString("en")}`;
}

function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const compare = "number" in heading.dataset
    ? (a, b) => a.dataset.value - b.dataset.value
    : (a, b) => collator.compare(a.textContent, b.textContent);
  const cells = lines.map((line) => line.cells[heading.cellIndex]);
  cells.sort((a, b) => (ascending ? compare(a, b) : compare(b, a)));
  table.tBodies[0].replaceChildren(...cells.map((cell) => cell.parentElement));
}

for (const heading of table.tHead.rows[0].cells) heading.addEventListener("click", () => sortBy(heading));
find.addEventListener("input", filter);
show.addEventListener("input", filter);
addEventListener("pageshow", filter);
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    find.focus();
  }
});
document.querySelector(".filters").hidden = false;
filter();
