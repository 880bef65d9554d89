// Usage: node editor.js CLIENT_PACKAGE PORT MODS_FOLDER SCENE
// Plays an editor, with the client that VS Code's own debuggers are tested with. A line is named by the comment at its end.
const assert = require("assert/strict");
const fs = require("fs");
const path = require("path");
const [clientPackage, port, mods, scene] = process.argv.slice(2);
const { DebugClient } = require(clientPackage);

const [init, anvil, tests, bell] = ["forge/init.lua", "forge/anvil.lua", "forge/tests/main.lua", "bell.lua"].map((name) => path.join(mods, name));
const lineOf = (file, mark) => 1 + fs.readFileSync(file, "utf8").split("\n").findIndex((line) => line.endsWith("-- " + mark));
const client = new DebugClient("", "", "emberbox");
const ask = async (command, args) => (await client.send(command, args)).body;
const stack = async (threadId = 1) => (await ask("stackTrace", { threadId })).stackFrames;
const evaluate = async (expression, frameId) => (await ask("evaluate", { expression, frameId, context: "repl" })).result;
const breakAt = async (file, ...breakpoints) => (await ask("setBreakpoints", { source: { path: file }, breakpoints })).breakpoints;
let halted = false;

// open gives a value's members by name.
async function open({ variablesReference }) {
  const { variables } = await ask("variables", { variablesReference });
  return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
}

async function scopesOf(frame) {
  const { scopes } = await ask("scopes", { frameId: frame.id });
  return Object.fromEntries(scopes.map((scope) => [scope.name, scope]));
}

// stops does something, and gives the stack once the game has stopped for a reason at a marked line.
async function stops(action, reason, file, mark) {
  const stopped = client.waitForEvent("stopped");
  await (typeof action === "string" ? ask(action, { threadId: 1 }) : action());
  assert.equal((await stopped).body.reason, reason);
  halted = true;
  const frames = await stack();
  if (file) assert.deepEqual([frames[0].source.path, frames[0].line], [file, lineOf(file, mark)]);
  return frames;
}

async function runTo(file, mark, more) {
  const frames = await stops(async () => {
    await breakAt(file, { line: lineOf(file, mark), ...more });
    if (halted) await ask("continue", { threadId: 1 });
  }, "breakpoint", file, mark);
  await breakAt(file);
  return frames;
}

const scenes = {
  async stepping() {
    await runTo(init, "striking");
    const set = await breakAt(init, { line: lineOf(init, "blank") }, { line: 999 }, { line: 1, condition: "1 +" });
    assert.deepEqual(set.map((b) => b.verified), [true, false, false]);
    assert.equal(set[0].line, lineOf(init, "striking"));
    await stops("continue", "breakpoint", init, "striking");
    await breakAt(init);
    const frames = await stops("stepIn", "step", anvil, "inside");
    assert.deepEqual(frames.map((f) => f.name), ["strike", '"tick" handler']);
    assert.equal(await evaluate("heat, ..."), '20, "twice"');
    await stops("stepOut", "step", init, "emitting");
    await stops("next", "step", init, "cracking");

    const nested = await runTo(bell, "hearing");
    assert.deepEqual(nested.filter((f) => f.source).map((f) => f.source.name), ["bell.lua", "bell.lua", "init.lua"]);
    assert.equal(await evaluate("ember.mod, blows", nested.at(-1).id), '"forge", 2');
    await stops("stepOut", "step");
    await stops("stepOut", "step", init, "cracking");

    const { threads } = await ask("threads");
    const [waiting] = await stack(threads.find((t) => t.name.startsWith("task at")).id);
    assert.equal(waiting.line, lineOf(init, "waiting"));
    assert.match(await evaluate("lap", waiting.id), /^\d+$/);
    await runTo(init, "waiting");
    await stops("next", "step", init, "awake");
  },

  async values() {
    const scopes = await scopesOf((await runTo(init, "emitting"))[0]);
    const locals = await open(scopes.Locals);
    assert.deepEqual(Object.keys(locals), ["smith", "blows"]);
    const smith = await open(locals.smith);
    assert.deepEqual([smith.position.value, smith.health.value], ["ember.vector(1, 0, 2)", "100"]);
    assert.equal((await open(smith.data)).skill.value, "7");

    const set = (container, name, value) => ask("setVariable", { variablesReference: container.variablesReference, name, value });
    assert.equal((await set(scopes.Locals, "blows", "blows * 50")).value, "100");
    await set(scopes.Upvalues, "heat", "30");
    await set(smith.data, "skill", '"great"');
    await assert.rejects(set(locals.smith, "health", "1"), /cannot be set/);
    await assert.rejects(evaluate("nothing.x"), /^Error: attempt to index global 'nothing'/);
    await assert.rejects(evaluate("while true do end"), /ran too long/);
    await assert.rejects(ask("variables", { variablesReference: 9999 }), /no value 9999/);
    await assert.rejects(ask("disassemble", {}), /not supported/);
    await evaluate("ember.state.long = {} for i = 1, 600 do ember.state.long[i] = i end");
    const long = await open((await open(scopes["ember.state"])).long);
    assert.equal((await open(long["(100 more)"]))["[600]"].value, "600");
    await runTo(bell, "hearing");
    assert.equal(await evaluate("blows"), "100");

    const later = Number(await evaluate("ember.time()")) + 0.1;
    const logged = client.waitForEvent("output");
    await breakAt(anvil, { line: lineOf(anvil, "inside"), logMessage: "heat {heat} in {({ 'a table' })[1]}" });
    await runTo(init, "emitting", { condition: `ember.time() > ${later}` });
    assert.equal((await logged).body.output, "heat 30 in a table\n");
    assert.equal(await evaluate(`ember.time() > ${later}, blows, smith.data.skill`), 'true, 3, "great"');
  },

  async rewinding() {
    await runTo(init, "cracking", { condition: "ember.state.ticks > 3" });
    await evaluate("ember.state.kept = true");
    await runTo(init, "cracking");
    await runTo(init, "cracking");
    const ticks = Number(await evaluate("ember.state.ticks"));
    await evaluate("ember.state.lost = true");
    for (const back of [1, 2]) {
      await stops("stepBack", "step");
      assert.equal(await evaluate("ember.state.ticks, ember.state.kept, ember.state.lost"), `${ticks - back}, true, nil`);
    }
    await runTo(init, "cracking");
    assert.equal(await evaluate("ember.state.ticks"), `${ticks - 1}`);
  },

  async errors() {
    await runTo(init, "cracking", { condition: "ember.state.ticks > 3" });
    await evaluate("ember.state.cracked = true");
    await stops("continue", "exception", anvil, "failing");
    assert.match((await ask("exceptionInfo", { threadId: 1 })).description, /^attempt to index local 'tool'/);
    assert.equal(await evaluate("tool, smith.data.skill"), "nil, 7");
    // Going back undoes the change that caused it, and the handler is not switched off.
    await stops("stepBack", "step");
    await runTo(init, "cracking");
    await runTo(init, "cracking");
  },

  async reloading() {
    await runTo(init, "striking");
    await breakAt(init, { line: lineOf(init, "striking"), condition: "heat == 99" });
    fs.writeFileSync(init, fs.readFileSync(init, "utf8").replace("heat = 20", "heat = 99"));
    await new Promise((done) => setTimeout(done, 300));
    assert.equal(await evaluate("heat"), "20");
    await stops("continue", "breakpoint", init, "striking");
    await breakAt(init);
    await ask("continue", { threadId: 1 });
    await assert.rejects(evaluate("1"), /the game is running/);
    await stops("pause", "pause");
  },

  async tests() {
    await stops(async () => {
      await breakAt(tests, { line: lineOf(tests, "testing") });
      await ask("configurationDone");
    }, "breakpoint", tests, "testing");
    await assert.rejects(ask("stepBack", { threadId: 1 }), /keeps no history/);
    await stops("next", "step", tests, "asserting");
    await ask("setExpression", { expression: "ember.state.ticks", value: "1000" });
  },
};

(async () => {
  await client.start(Number(port));
  const initialized = client.waitForEvent("initialized");
  await client.initializeRequest();
  await Promise.all([initialized, client.attachRequest({})]);
  if (scene !== "tests") await ask("configurationDone");
  await scenes[scene]();
  await client.stop();
})().catch((error) => {
  console.error(error);
  process.exit(1);
});
