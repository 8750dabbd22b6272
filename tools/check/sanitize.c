/* `make sanitize`: one case of a program under each of compute-sanitizer's tools. */
#include "check.h"

enum { SHOWN_LINES = 16 };

/* The program gives way to a script of its name, so a command may call it in any manner. */
static void wrap(const char *path, const char *tool) {
    if (rename(path, format("%s.real", path)) != 0) {
        die("%s: 错误：无法改名。", path);
    }
    write_script(path, format("compute-sanitizer --tool %s%s --require-cuda-init no "
                              "--log-file $$.sanitizer \"$0.real\"",
                              tool, same(tool, "memcheck") ? " --leak-check full" : ""));
}

static bool survives(Task *task, const Case *test, Step *step, const char *folder,
                     const char *tool) {
    Outcome outcome;
    const char *ending =
        run_step(task, step, folder, SANITIZER_SLOWDOWN * time_limit(test), &outcome);
    if (!ending) {
        return false;
    }
    const char *log = "";
    EACH (name, list_files(folder, ".sanitizer")) {
        log = format("%s%s", log, read_text(format("%s/%s", folder, *name)));
    }
    bool clean = !has_form(log, "Error|SUMMARY: ([^0]|0[^ ])");
    bool expected = step->ending.line ? fits(step->ending.pattern, ending) : succeeded(&outcome);
    bool watched = *log || !runs(&(Case){.steps = {step, 1}}, task->program);
    if (clean && expected && watched) {
        return true;
    }
    const char *cause = !clean     ? "查出了问题"
                        : expected ? "没有写出报告"
                                   : format("之下，它以 %s 结束", ending);
    fail_at(task, step->line, format("“%s”：%s %s。", step->command, tool, cause),
            "改正程序；如果是故意写错的，在记录的文件头里加一行 wrong。");
    append(&task->details, "%s%s", excerpt(log, SHOWN_LINES),
           excerpt(text_of(&outcome.err), SHOWN_LINES));
    return false;
}

static void sanitize_case(Task *task, const Case *test) {
    EACH (tool, words("memcheck racecheck initcheck synccheck")) {
        const char *folder = open_scratch(task, test);
        if (!folder) {
            return;
        }
        wrap(format("%s/%s", folder, name_of(task->program->name)), *tool);
        EACH (step, test->steps) {
            if (!survives(task, test, step, folder, *tool)) {
                note(task, *tool);
                break;
            }
        }
        close_scratch();
        conclude(task, PASSED);
    }
}

void sanitize_program(Task *task) {
    const char *wrong = task->program->transcript.wrong;
    if (language_of(task->program->code) != CUDA) {
        note(task, "不是 CUDA 程序");
        return;
    }
    if (wrong) {
        note(task, format("故意写错：%s", wrong));
    }
    const Case *named = FIND(test, task->program->transcript.cases, same(test->name, "sanitize"));
    bool found = false;
    EACH (test, task->program->transcript.cases) {
        bool plain =
            runs(test, task->program) && !uses_tool(test, NULL) && (!named || test == named);
        if (!applies(test) || !(wrong ? uses_tool(test, "compute-sanitizer") : plain)) {
            continue;
        }
        found = true;
        if (wrong) {
            compare_case(task, test, &(Comparison){0});
        } else if (can_run(task, test)) {
            sanitize_case(task, test);
            return;
        }
    }
    if (!found) {
        note(task, wrong ? "没有记录 compute-sanitizer 的报告" : "没有哪个 case 直接运行它");
    }
}
