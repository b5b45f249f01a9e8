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

// Stands in for the page, which a timedemo asks for its frames.
function play(program) {
  let running = 0;
  globalThis.page = {
    run: (app) => (running = app),
    end: (exitStatus) => ([running, process.exitCode] = [0, exitStatus]),
  };
  process.exitCode = program.callMain(given.map((word) => copyIn(program, word)));
  while (running !== 0) {
    program._asc_browser_frame(running, 0, true, true);
  }
}

require(path.resolve(script))({
  thisProgram: path.basename(script, ".js"),
  printErr: console.error,
  instantiateWasm(imports, receive) {
    WebAssembly.instantiate(code, imports).then(receive);
    return {};
  },
})
  .then(play)
  .catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
