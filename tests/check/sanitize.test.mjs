import assert from "node:assert/strict";
import { test } from "node:test";
import { book, refused, single, totals } from "./book.mjs";

test("the first case runs under all four tools, however it calls the program", () => {
  const cases = "case first\n$ echo x > in\nexit 0\n$ X=1 ./a 'b c' < in | cat\nexit 0\ncase second\n$ ./a 2\nexit 0";
  const p = book({ "ch02/a": ["cat", cases] });
  totals(p.go("sanitize"), 1, 0, 0);
  const calls = p.calls().filter((call) => call.startsWith("compute-sanitizer --tool"));
  assert.deepEqual(
    calls.map((call) => call.match(/--tool (.*) --require.* b c$/)[1]),
    ["memcheck --leak-check full", "racecheck", "initcheck", "synccheck"],
  );
});

test("a finding of any tool fails, and so does another exit status", () => {
  const tools = ["memcheck", "racecheck", "initcheck", "synccheck"];
  const p = book({
    ...Object.fromEntries(tools.map((tool, i) => [`ch0${i}/a`, [`#bug ${tool}`, single("exit 0")]])),
    "ch05/a": ["exit 2", single("exit 0")],
    "ch06/a": ["exit 2", single("exit 2")],
  });
  const output = totals(p.go("sanitize"), 1, 5, 0);
  tools.forEach((tool, i) => assert.match(output, RegExp(`失败 {2}ch0${i}/a（${tool}）\n.*\n.*\n.*\n.*Invalid write`)));
  assert.match(output, /exit 2/);
});

test("a program that is wrong on purpose must give its recorded report", () => {
  const report = `wrong 运行出错\n${single("exit 7")}\ncase tool\n$ compute-sanitizer ./a
?-\n| ========= ERROR SUMMARY: 1 errors\nexit 0`;
  const p = book({
    "ch02/a": ["#bug memcheck", report],
    "ch03/a": ["true", report],
    "ch04/a": ["#bug memcheck", `wrong 结果错误\n${single("exit 0")}`],
  });
  const output = totals(p.go("sanitize"), 1, 1, 1);
  assert.match(output, /通过 {2}ch02\/a（故意写错：运行出错）/);
  assert.match(output, /失败 {2}ch03\/a/);
});

test("a sanitizer that can't attach leaves its cases out, and stops make sanitize", () => {
  const tool = "case tool\n$ compute-sanitizer ./a\n?-\n| ========= ERROR SUMMARY: 0 errors\nexit 0";
  const p = book({ "ch02/a": ["true", `${single("exit 0")}\n${tool}`], "ch03/a": ["true", tool] });
  assert.doesNotMatch(totals(p.go("check"), 2, 0, 0), /未运行/);
  for (const message of ["Failed to initialize WDDM debugger interface", "Device not supported"]) {
    const detached = `FAKE_DETACHED=${message}. Please read the manual`;
    assert.match(totals(p.go("check", detached), 1, 0, 1), RegExp(`通过 {2}ch02/a（tool 未运行：.*连不上.*${message}）`));
    refused(p.go("sanitize", detached), RegExp(`连不上这块显卡：${message}。\n.*附录 A`));
  }
  assert.match(totals(p.go("check", "FAKE_DETACHED=Something else"), 1, 0, 1), /正确的程序也检查不了：Error: Something else/);
});

test("where the sanitizer can't attach, neither can cuda-gdb", () => {
  const p = book({ "ch02/a": ["true", `${single("exit 0")}\ncase debug\n$ cuda-gdb ./a\n| debugged\nexit 0`] });
  p.write("bin/cuda-gdb", "#!/bin/sh\necho debugged\n");
  p.run("chmod", ["+x", "bin/cuda-gdb"]);
  p.env.PATH += `:${p.path("bin")}`;
  assert.doesNotMatch(totals(p.go("check"), 1, 0, 0), /未运行/);
  assert.doesNotMatch(totals(p.go("check", "FAKE_DETACHED=Something else"), 1, 0, 0), /未运行/);
  const closed = "FAKE_DETACHED=Failed to initialize WDDM debugger interface. Please";
  assert.match(totals(p.go("check", closed), 1, 0, 0), /debug 未运行：调试工具连不上这块显卡/);
});

test("a case named sanitize is taken instead of the first", () => {
  const p = book({ "ch02/a": ["true", "case first\n$ ./a slow\nexit 0\ncase sanitize\n$ ./a quick\nexit 0"] });
  totals(p.go("sanitize"), 1, 0, 0);
  const calls = p.calls().filter((call) => call.startsWith("compute-sanitizer --tool"));
  assert.deepEqual(calls.map((call) => call.split(" ").at(-1)), Array(4).fill("quick"));
});
