// Runs a program that was built for the browser under Node.js, where it has no display.
//
//     node play.js PROGRAM.js ARGUMENT...
//
// An argument that names a file gives the program a copy of that file.
const fs = require("fs");
const path = require("path");

const [script, ...given] = process.argv.slice(2);
const code = new WebAssembly.Module(fs.readFileSync(script.replace(/js$/, "wasm")));

// Emscripten notes these as it starts, and a program with no display never uses them.
Object.assign(globalThis, { document: {}, window: {} });

function copyIn(program, word) {
  if (!fs.existsSync(word)) {
    return word;
  }
  program.FS.writeFile(path.basename(word), fs.readFileSync(word));
  return path.basename(word);
}

require(path.resolve(script))({
  thisProgram: path.basename(script, ".js"),
  printErr: console.error,
  instantiateWasm(imports, receive) {
    WebAssembly.instantiate(code, imports).then(receive);
    return {};
  },
}).then((program) => {
  process.exitCode = program.callMain(given.map((word) => copyIn(program, word)));
});
