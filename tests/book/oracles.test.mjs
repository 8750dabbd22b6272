// The exact values that the chapters teach, held against the transcripts. `make check` holds the
// programs to the transcripts; this keeps `make record ACCEPT=1` from accepting a wrong lesson.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { table } from "../support/csv.mjs";
import { root } from "../support/project.mjs";
import { recorded } from "../support/transcripts.mjs";

/** The recorded standard output of the one command of `program` that reads `command`. */
function output(program, command = `./${path.basename(program)}`) {
  const found = recorded(program).commands.find((each) => each.command === command);
  assert.ok(found, `${program} has no command ${command}`);
  return found.stdout;
}

function says(program, command, ...phrases) {
  const text = output(program, `./${path.basename(program)} ${command}`.trim()).join("\n") + "\n";
  for (const phrase of phrases) assert.ok(text.includes(phrase), `${program}: no “${phrase}” in\n${text}`);
}

/** The numbers that `pattern` captures, in ascending order. */
function numbers(lines, pattern) {
  return lines.flatMap((line) => line.match(pattern)?.slice(1).map(Number) ?? []).sort((a, b) => a - b);
}

const upTo = (count) => [...Array(count).keys()];

/** The rows of a CSV of the book's card. */
function measured(name) {
  const file = path.join(root, "figures/data/nvidia-h100-80gb-hbm3", `${name}.csv`);
  return table(fs.readFileSync(file, "utf8"));
}

test("chapter 2: every thread speaks once", () => {
  assert.equal(output("ch02/hello").length, 7);
  assert.deepEqual(numbers(output("ch02/hello"), /thread (\d+)/), upTo(5));
  assert.deepEqual(
    output("ch02/two_blocks").sort(),
    upTo(6).map((i) => `block ${Math.floor(i / 3)}, thread ${i % 3}`),
  );
  for (const [program, threads] of [["whoami", 8], ["whoami_3x4", 12], ["whoami_2x8", 16]]) {
    assert.deepEqual(numbers(output(`ch02/${program}`), /index (\d+)/), upTo(threads));
  }
  says("ch02/whoami", "", "block 1 of 2, thread 2 of 4: index 6\n");
  says("ch02/whoami_3x4", "", "block 1 of 3, thread 0 of 4: index 4\n");
  says("ch02/last_thread", "", "1024 threads");
});

test("chapter 3: blocks, tails and sums", () => {
  const add = "ch03/vector_add";
  says(add, "", "4 blocks, 1024 threads, 21 idle, 4012 bytes", "1003 checked, 0 wrong", "c[0] = -9.25, c[1002] = 7\n");
  says(add, "257", "2 blocks, 512 threads, 255 idle", "257 checked, 0 wrong", "c[256] = -7.5\n");
  assert.deepEqual(output(add, "./vector_add 0"), ["0 checked, 0 wrong, largest error 0"]);
  says("ch03/ramp", "", "4 blocks, 1024 threads, 24 idle", "... 2997\n");
  says("ch03/ramp", "1000000", "3907 blocks", " 192 idle", "c = 0 3 6 9 12 ... 2999997\n");
  says("ch03/constant_inputs", "", "1000000 checked, 0 wrong", "first mismatch at 256");
  says("ch03/random_add", "", "1024 checked, 0 wrong, largest error 0\n");
  says("ch03/round_down", "", "first mismatch at 768", "1003 checked, 235 wrong");
});

test("chapter 5: limits, warps and visible devices", () => {
  says("ch05/shapes", "", "(32, 32, 1) = 1024 threads: ok", "(1024, 2, 1) = 2048 threads: refused");
  says("ch05/query", "", "2147483647 x 65535 x 65535", "1024 x 1024 x 64, 1024 threads");
  assert.ok(output("ch05/residency").some((line) => /^ +128 +4 /.test(line)));
  const seen = (list) =>
    output("ch05/pick", `SIM_DEVICES=4 CUDA_VISIBLE_DEVICES=${list} ./pick`).flatMap(
      (line) => line.match(/^device (\d):.*#(\d)/)?.slice(1).join(" is ") ?? [],
    );
  assert.deepEqual(seen("2"), ["0 is 2"]);
  assert.deepEqual(seen("2,3"), ["0 is 2", "1 is 3"]);
});

test("chapter 6: coordinates and grids", () => {
  assert.deepEqual(
    output("ch06/flat").sort(),
    upTo(15).map((i) => `index ${String(i).padStart(2)} is row ${Math.floor(i / 5)}, column ${i % 5}`),
  );
  const threads = output("ch06/coordinates");
  assert.equal(threads.length, 32);
  assert.equal(threads.filter((line) => line.endsWith("outside")).length, 17);
  says(
    "ch06/coordinates",
    "",
    "block (1,1) thread (0,0): row 2, column 4, offset 14",
    "block (1,1) thread (1,0): row 2, column 5, outside",
    "block (1,1) thread (0,1): row 3, column 4, outside",
  );
  assert.deepEqual(numbers(output("ch06/coordinates", "./coordinates 4 4 2 2"), /offset (\d+)/), upTo(16));
  says("ch06/scale", "512 512", "grid 32 x 32: 1024 blocks, 262144 threads");
  says("ch06/invert", "big.pgm inverted.pgm", "1920 x 1080 pixels, grid 120 x 68, 15360 idle");
  says("ch06/matrix_add", "", "grid 64 x 64", "1048576 checked, 0 wrong");
  // A square hides swapped axes, so both a wide and a tall matrix are on record.
  says("ch06/matrix_add", "257 1003", "grid 63 x 17", "257771 checked, 0 wrong");
  says("ch06/matrix_add", "1003 257", "grid 17 x 63", "257771 checked, 0 wrong");
  assert.deepEqual(output("ch06/blur", "od -An -tu1 -j 11 out.pgm"), ["  30  24  24  24   0"]);
});

test("chapter 7: who takes which element", () => {
  const takes = (t) => upTo(19).filter((i) => i % 8 === t);
  assert.deepEqual(output("ch07/who_takes"), ["stride 8", ...upTo(8).map((t) => `thread ${t}: ${takes(t).join(" ")}`)]);
  says("ch07/who_takes", "19 1 4", "stride 4", "thread 2: 2 6 10 14 18\n");
  says("ch07/partial_sums", "1000000", "total 4500000\n", "2048 checked, 0 wrong");
  assert.deepEqual(output("ch07/visits", "./visits 8"), [Array(19).fill(1).join(" ")]);
});

test("chapter 8: the sweep, and the arrays against L2", () => {
  assert.deepEqual(measured("sweep").map((row) => Math.log2(row.n)), upTo(19).map((k) => k + 10));
  const at = (n) => measured("cache").find((row) => Number(row.n) === n);
  assert.deepEqual([at(2 ** 22).mib, at(2 ** 24).mib, at(2 ** 24).l2_mib], ["48", "192", "50"]);
  // The effective bandwidth counts 12 bytes an element, and so stays under the memory's peak.
  const longest = measured("sweep").at(-1);
  const share = (12 * longest.n) / 1e6 / longest.kernel_ms / measured("card")[0].peak_gbs;
  assert.ok(share > 0.7 && share < 1, `${share} of the peak`);
});

test("chapters 9 to 11: sectors, bank conflicts and the dot product", () => {
  assert.deepEqual(measured("sector_counts").map((row) => row.load_sectors / row.load_requests), [4, 8, 32, 5, 1]);
  const conflicts = (kernel) => measured("transpose_counts").find((row) => row.kernel === kernel).shared_load_conflicts;
  assert.deepEqual([conflicts("tiled"), conflicts("padded")], ["63488", "0"]);
  says("ch11/total", "1003", "sum of c = -2.25\n");
  says("ch11/total", "257", "sum of c = -18.5\n");
  says("ch11/dot", "1003", "a . b = 3.75\n");
  says("ch11/dot", "257", "a . b = 13.25\n");
});

test("the README's poem is the recorded one", () => {
  const transcript = fs.readFileSync(path.join(root, "tests/expected/ch16/poem.txt"), "utf8");
  const poem = transcript.match(/ 春风 1\n((?:\| .*\n)+)/)[1].replace(/^\| /gm, "");
  assert.ok(fs.readFileSync(path.join(root, "README.md"), "utf8").includes(`$ make poem PROMPT=春风 SEED=1\n${poem}\`\`\``));
});

test("each ladder ends within reach of its peer, as the README says", () => {
  const readme = fs.readFileSync(path.join(root, "README.md"), "utf8");
  const least = {
    "add 28": 0.99, "sum 28": 0.99, "sum 24": 0.97, "transpose 28": 0.98, "pipeline 26": 0.87,
    "gemv 28": 0.97, "sgemm 12": 0.92, "softmax 28": 0.9, "rmsnorm 28": 0.9, "scan 28": 0.97,
    "hgemm 12": 0.55, "hgemm_hopper 12": 0.85, "attention 12": 0.75,
    "decode 7": 3, "decode_greedy 7": 3, "decode_eager 7": 3, "decode_int8 7": 0.95, "prompt 11": 1,
  };
  const rows = measured("peers");
  assert.deepEqual(rows.map((row) => `${row.job} ${Math.log2(row.n)}`).sort(), Object.keys(least).sort());
  for (const row of rows) {
    const speed = row.peer_ms / row.ours_ms;
    assert.ok(speed >= least[`${row.job} ${Math.log2(row.n)}`], `${row.job}: ${speed}`);
    const shown = (ms) => (ms < 1000 ? Number(ms).toPrecision(3) : Math.round(ms));
    const cells = `| ${shown(row.ours_ms)} | ${shown(row.peer_ms)} | ${speed.toFixed(2)} |`;
    assert.ok(readme.includes(cells), `README.md should have ${cells} for ${row.job}`);
  }
});
