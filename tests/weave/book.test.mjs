// The real book's site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { described } from "../support/programs.mjs";
import { need, ok, project } from "../support/project.mjs";
import { leftOut } from "../support/sample.mjs";
import { overflow, tab, violations } from "./browser.mjs";
import { build, offered } from "./downloads.mjs";
import { testFinding } from "./finding.mjs";
import { brokenLinks, pagesIn } from "./links.mjs";

const book = project({}, { copy: ["book", "figures", "tests/expected"] });
ok(book.make("html"));
const pages = pagesIn(book.path("output/html"));
const chapters = pages.filter((name) => !name.startsWith("code-"));
const unfold = (page) => page.evaluate(() => document.querySelectorAll("details").forEach((each) => (each.open = true)));

test("every link and anchor leads somewhere", () => {
  assert.deepEqual(brokenLinks(book.path("output/html")), []);
});

testFinding(book);

// A .claim compares the exact values, so it can hold while the rounded ones on the page are equal.
test("a number that is said to rise or fall does so as printed", () => {
  const text = chapters.map((name) => book.read(`output/html/${name}`)).join("").replace(/<[^>]*>|\s/g, "");
  const changes = [...text.matchAll(/从([\d.]+)([a-zA-Z/%]*)([升涨降减])到了?([\d.]+)\2/g)];
  assert.ok(changes.length > 5);
  const holds = ([, from, , verb, to]) => Math.sign(to - from) === ("升涨".includes(verb) ? 1 : -1);
  assert.deepEqual(changes.filter((change) => !holds(change)).map(([sentence]) => sentence), []);
});

test("every chapter fits a 360 px phone and a laptop, with its pictures and no console error", async (t) => {
  const page = await tab(t, book);
  for (const name of [...chapters, "code-ch03-vector_add.cu.html"]) {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.open(name);
    await unfold(page);
    assert.equal(await overflow(page), 0, name);
    assert.deepEqual(await page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).map((image) => image.src)), []);
    await page.setViewportSize({ width: 1280, height: 700 });
    assert.equal(await overflow(page), 0, name);
    const clipped = () => [...document.querySelectorAll(".output pre")].filter((pre) => pre.scrollWidth > pre.clientWidth);
    assert.deepEqual(await page.evaluate(`(${clipped})().map((pre) => pre.parentNode.id)`), [], name);
  }
});

// Colours and the generated chapters take axe most of its time; pages.test.mjs checks them on the fixture.
for (const name of chapters.filter((each) => book.exists(`book/${each.replace(".html", ".nw")}`))) {
  test(`${name} is accessible`, { skip: leftOut(name) }, async (t) => {
    const page = await tab(t, book);
    await page.open(name);
    assert.deepEqual(await violations(page, { rules: { "color-contrast": { enabled: false } } }), []);
  });
}

test("no link in a chunk opens a spoiler unannounced, and appendix B can expand every reference", async (t) => {
  const page = await tab(t, book);
  const unannounced = (links) =>
    links.filter((link) => document.getElementById(link.hash.slice(1))?.closest(".answer, .hint, .outcome")?.contains(link) === false)
      .filter((link) => !link.textContent.endsWith("里）")).map((link) => `${link.closest(".chunk").id} ${link.textContent}`);
  for (const name of chapters) {
    await page.open(name);
    assert.deepEqual(await page.$$eval(".chunk a", unannounced), [], name);
  }
  await page.open("b-answers.html");
  await page.$$eval(".expand-all", (buttons) => buttons.forEach((button) => button.click()));
  assert.ok((await page.locator(".expansion .line").count()) > 0);
  assert.deepEqual(await page.locator("pre .use:not(:has(+ [aria-expanded=true]))").allTextContents(), []);
});

const programs = described(book).map((program) => ({ ...program, file: program.name.replace(/[^/]*$/, program.files.split(" ")[0]) }));

test("every program is offered as printed, and none with a grader pasted in", () => {
  for (const { file } of programs) {
    const { printed, standalone = "" } = offered(book, file);
    assert.equal(printed, book.read(`tangled/${file}`), file);
    assert.doesNotMatch(standalone, /^\s*#\s*include\s*"|graders\//m, file);
  }
});

// `make check WERROR=1` builds every program as printed. ALL_FORMS=1 builds every self-contained form here.
test("both forms build without a warning by the page's command, with each header pasted in at least once", () => {
  const nvcc = need("--pinned", "nvcc", "13.0");
  for (const form of ["printed", "standalone"]) assert.equal(build(book, "ch03/vector_add.cu", form, nvcc), "", form);
  assert.equal(build(book, "exercises/solutions/ex06_6.cu", "printed", nvcc), "");
  assert.match(build(book, "ch03/vector_add.cu", "standalone", nvcc, (text) => `${text}static void mine(void) {}\n`), /"mine" was declared but never/);

  const candidates = programs.filter(({ wrong, headers }) => !wrong && !headers).map(({ file }) => ({ file, ...offered(book, file) }));
  const pasted = new Set();
  for (const { file, needs } of candidates.filter((each) => each.standalone).sort((a, b) => b.needs.length - a.needs.length)) {
    if (process.env.ALL_FORMS || needs.some((header) => !pasted.has(header))) assert.equal(build(book, file, "standalone", nvcc), "", file);
    needs.forEach((header) => pasted.add(header));
  }
  assert.ok(pasted.has("common/kit.cuh"));
});
