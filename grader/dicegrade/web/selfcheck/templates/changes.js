// What changed between two tries: the score, the rows and the code.
const MOST_LINES_COMPARED = 1500, MOST_CHANGES_SHOWN = 200;

// Each line that went or came, as [sign, number, text], by the longest common subsequence.
function changedLines(before, after) {
  const [head, tail] = sharedEnds(before, after);
  const [old, now] = [before, after].map((lines) => lines.slice(head, lines.length - tail));
  const comparable = Math.max(old.length, now.length) <= MOST_LINES_COMPARED;
  const common = comparable ? Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1)) : null;
  for (let i = old.length - 1; common && i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const changes = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) { i++; j++; }
    else if (i < old.length && (j === now.length || !common || common[i + 1][j] >= common[i][j + 1])) changes.push(["−", head + i + 1, old[i++]]);
    else changes.push(["+", head + j + 1, now[j++]]);
  }
  return changes;
}

function codeChanges(before, after) {
  const linesOf = (files, name) => files.find((file) => file.name === name)?.text.trimEnd().split("\n") ?? [];
  return [...new Set([...before, ...after].map((file) => file.name))].flatMap((name) => {
    const changes = changedLines(linesOf(before, name), linesOf(after, name));
    if (!changes.length) return [];
    const listing = element("figure", { className: "listing" }, element("figcaption", {}, name));
    for (const [sign, number, text] of changes.slice(0, MOST_CHANGES_SHOWN)) {
      const line = element("div", { className: `line noted ${sign === "+" ? "pass" : "fail"}` }, element("code", {}, `${sign} ${text}`));
      line.dataset.line = number;
      listing.append(line);
    }
    if (changes.length > MOST_CHANGES_SHOWN) listing.append(element("p", { className: "gap" }, `… and ${changes.length - MOST_CHANGES_SHOWN} more …`));
    return [listing];
  });
}

function changesBetween(before, after) {
  const gain = +(after.score - before.score).toFixed(4);
  const heading = gain ? `${gain > 0 ? "Up" : "Down"} from ${before.score} to ${after.score}` : `Still ${after.score}`;
  const was = new Map(before.rows.map((row) => [row.id, row.status]));
  const rows = [["pass", "Now passes"], ["fail", "Now fails"], ["review", "Now for a person to decide"]].flatMap(([status, label]) => {
    const titles = after.rows.filter((row) => row.status === status && was.get(row.id) !== status).map((row) => row.title);
    const named = titles.length > 4 ? [...titles.slice(0, 3), `and ${titles.length - 3} more`] : titles;
    return titles.length ? [element("p", { className: `moved ${status}` }, element("b", {}, label), " ", named.join("; "))] : [];
  });
  const code = codeChanges(before.files, after.files);
  return [
    element("h2", { className: "label" }, "Since your last try"),
    element("p", { className: "lead" }, heading),
    ...rows,
    code.length ? element("details", {}, element("summary", {}, "What you changed"), ...code) : element("p", { className: "quiet" }, "The code is the same."),
  ];
}

