// Turns what was dropped or chosen into a list of {name, blob}, without what tools leave in a project.
const isClutter = (part) => /^(\..*|node_modules|__pycache__|__MACOSX|site-packages)$/.test(part);

function chosenFiles(input) {
  return [...input.files]
    .map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }))
    .filter(({ name }) => !name.split("/").some(isClutter));
}

async function droppedFiles(transfer, most) {
  const waiting = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!waiting.length) return chosenFiles(transfer);
  const found = [];
  while (waiting.length && found.length <= most) {
    const entry = waiting.pop();
    if (isClutter(entry.name)) continue;
    if (entry.isFile) {
      found.push({ name: entry.fullPath.slice(1), blob: await new Promise((...ends) => entry.file(...ends)) });
      continue;
    }
    const reader = entry.createReader();
    for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) waiting.push(...some);
  }
  return found;
}

