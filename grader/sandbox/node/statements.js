// Splits a module into top-level statements by its margin, keeping those around one that can't compile.

const { require } = globalThis;
const vm = require("node:vm");

const OPENS = /^(?!(?:else|catch|finally)\b)[A-Za-z_$]/;
const SURELY_NEW = /^(?:export|import|function|class|async)\b/;
const DEFINES = /^(?:export\s+)?(?:async\s+)?(?:function\*?|class|const|let|var)\s+([\w$]+)/;
const LONGEST_JOIN = 300;

// Only a script's syntax error carries its line, so module syntax is blanked out first.
function syntaxError(text, line) {
  const script = text
    .replace(/^\s*(?:import|export)\s*(?:[\w$*{},\s]*from\s*)?["'][^"'\n]*["'];?|^\s*export\s*\{[^}]*\}/gm, (found) =>
      found.replace(/[^\n]/g, ""),
    )
    .replace(/^([ \t]*)export\s+default\b/gm, "$1void")
    .replace(/^([ \t]*)export\b/gm, "$1")
    .replace(/\bimport\.meta\b/g, "meta");
  try {
    new vm.Script(`async () => { "use strict"; ${script}\n}`, { filename: "piece" });
    return null;
  } catch (error) {
    const within = Math.min(Number(/^piece:(\d+)/.exec(error.stack)?.[1] ?? 1), text.trimEnd().split("\n").length);
    return { line: line + within - 1, reason: `${error.name}: ${error.message}` };
  }
}

function statements(source) {
  const lines = source.replace(/^#!.*/, "").split("\n");
  const starts = [...lines.keys()].filter((n) => n === 0 || OPENS.test(lines[n]));
  const slice = (first, last) => lines.slice(starts[first], starts[last + 1]).join("\n");
  const found = [];
  for (let index = 0; index < starts.length; index++) {
    const line = starts[index] + 1;
    const stop = Math.min(starts.length, index + LONGEST_JOIN);
    let last = index;
    while (last < stop && syntaxError(slice(index, last), line)) last++;
    const broken = last === stop;
    if (broken) {
      last = index;
      const ended = () => /^\}/m.test(slice(index, last)) || SURELY_NEW.test(lines[starts[last + 1]]);
      while (last + 1 < starts.length && DEFINES.test(lines[starts[index]]) && !ended() && !DEFINES.test(lines[starts[last + 1]])) last++;
    }
    const text = slice(index, last);
    found.push({ line, text, defines: DEFINES.exec(text)?.[1] ?? "", error: broken && syntaxError(text, line) });
    index = last;
  }
  return found;
}
