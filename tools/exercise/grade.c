/* Builds the reader's file, which includes its grader, and runs it on the back end. */
#include "exercise.h"

#include "../backend/backend.h"
#include "../lib/status.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* In a grader's last line. The exit status alone would take an early exit(0) for a pass. */
#define ALL_PASSED "全部通过"

enum { MAX_OUTPUT = 4 << 20, SHOWN_LINES = 30 };

typedef enum { MET, MISSED, WRONG, LEFT_OUT } Verdict;

/* Both ends of a long output, since the verdict comes after the reader's own printing. */
static void show(const Text *output) {
    Strings lines = split(text_of(output), '\n');
    for (size_t i = 0; i < lines.count; i++) {
        if (i < SHOWN_LINES || i + SHOWN_LINES >= lines.count) {
            puts(lines.items[i]);
        } else if (i == SHOWN_LINES) {
            printf("……（略去 %zu 行）\n", lines.count - SHOWN_LINES - SHOWN_LINES);
        }
    }
}

static bool refuse(const Exercise *exercise, const char *cause, const char *cure) {
    fputs(complaint(exercise->file, 0, cause, cure), stdout);
    return false;
}

/* Notepad's "Unicode" and the > of Windows PowerShell write UTF-16, in which ASCII has NULs. */
static bool is_plain_text(const Exercise *exercise) {
    Text bytes = {0};
    read_bytes(exercise->file, &bytes);
    if (!bytes.size) {
        return refuse(exercise, "这个文件是空的。",
                      "在编辑器里保存它；想从头做起就删掉它，再运行这条命令。");
    }
    return strlen(text_of(&bytes)) == bytes.size ||
           refuse(exercise, "文件里有值为 0 的字节，多半是存成了 UTF-16（记事本里也叫“Unicode”）。",
                  "用编辑器打开它，另存为 UTF-8。");
}

static bool includes_grader(const Exercise *exercise) {
    const char *grader = format("graders/%s.cuh", exercise->name);
    return has_form(read_text(exercise->file),
                    format("(^|\n)[ \t]*#[ \t]*include[ \t]*\"[^\n]*%s", grader)) ||
           refuse(exercise, "评分程序不见了。",
                  format("main 由它提供，不用自己写。在文件末尾加回这一行："
                         "#include \"../exercises/%s\"",
                         grader));
}

/* The second folder serves the includes of a solution that was copied to work/. */
static Code code_of(const char *file) {
    return (Code){folder_of(file), ARGV(name_of(file)),
                  ARGV("-I", absolute(STARTERS), "-I", absolute(STARTERS "/solutions"))};
}

static Outcome run_grader(Strings argv, int seconds) {
    return run((Command){.argv = argv, .seconds = seconds, .max_output = MAX_OUTPUT});
}

static const char *compile(const Exercise *exercise) {
    Code code = code_of(exercise->file);
    Build built = build(compiler_for(code), code);
    fputs(built.log, stdout);
    if (built.unsupported) {
        refuse(exercise, "模拟器运行不了这个程序。",
               "不用 NVIDIA 的库，或者到有显卡的机器上做这道题。");
    } else if (!built.path) {
        refuse(exercise, "编译失败。", "从上面的第一条错误改起；看不懂的消息可以查附录 A.1。");
    }
    return built.path;
}

static bool ended_well(const Exercise *exercise, const Outcome *outcome, int seconds) {
    Strings lines = split(text_of(&outcome->out), '\n');
    bool finished = lines.count && strstr(lines.items[lines.count - 1], ALL_PASSED);
    switch (outcome->ending) {
    case TIMED_OUT:
        return refuse(exercise, format("运行了 %d 秒还没有结束。", seconds),
                      "检查循环的条件和步长；如果只是机器太慢，用 TIMEOUT=秒数 放宽。");
    case FLOODED:
        return refuse(exercise, "输出太多了。", "去掉查错用的 printf，或者只让少数几个线程打印。");
    case SIGNALLED:
        return refuse(exercise, format("主机代码崩溃了（%s）。", strsignal(outcome->code)),
                      outcome->code == SIGFPE ? "看看有没有除以 0。"
                                              : "见附录 A“Segmentation fault”。");
    default:
        if (outcome->code != 0 && finished) {
            puts("每一组的结果都碰巧是对的，但程序有上面报告的错误。");
        } else if (outcome->code == STATUS_OF_FINDINGS) {
            puts("先改模拟器报告的错误：结果不对，多半只是它的后果。");
        }
        if (outcome->code == 0 && !finished) {
            return refuse(exercise, "评分还没有做完，程序就退出了。",
                          "不要调用 exit，也不要自己写 main。");
        }
        return outcome->code == 0;
    }
}

/* A GPU lets most overruns and missing barriers pass, with the right results. */
static bool survives(const Exercise *exercise, const char *program, const char *tool, int seconds) {
    Outcome outcome =
        run_grader(ARGV(find_tool("compute-sanitizer"), "--tool", tool, "--print-limit", "1",
                        "--show-backtrace", "no", "--error-exitcode", "1", program, "check"),
                   seconds);
    /* The summary counts racecheck's warnings as well as its errors. */
    if (succeeded(&outcome) && has_form(said(&outcome), "SUMMARY: 0 (errors|hazards)")) {
        printf("Compute Sanitizer（%s）没有发现问题。\n", tool);
        return true;
    }
    show(&outcome.out);
    show(&outcome.err);
    if (outcome.ending != EXITED) {
        return ended_well(exercise, &outcome, seconds);
    }
    return refuse(
        exercise, format("结果是对的，却没有通过 Compute Sanitizer 的 %s。", tool),
        format("%s加上 BACKEND=sim 再运行，可以看到中文的报告。",
               same(tool, "memcheck") ? "检查下标和边界。" : "检查是不是少了 __syncthreads()。"));
}

static bool survives_sanitizer(const Exercise *exercise, const char *program, int seconds) {
    const char *problem = sanitizer_problem();
    if (problem) {
        printf("提示：%s。没有做 memcheck 和 racecheck，查不了越界和数据竞争；"
               "建议加上 BACKEND=sim 再评一次。\n",
               problem);
        return true;
    }
    return survives(exercise, program, "memcheck", SANITIZER_SLOWDOWN * seconds) &&
           survives(exercise, program, "racecheck", SANITIZER_SLOWDOWN * seconds);
}

static Verdict leave_out(const char *why) {
    printf("提示：本题的要求没有检查，只核对了结果。检查它要用模拟器，可是%s。\n", why);
    return LEFT_OUT;
}

/* On a GPU too, it is the simulator that counts. */
static Verdict check_goals(const Exercise *exercise, const Brief *brief, int seconds) {
    if (machine.gpu && !build_simulator()) {
        return leave_out("它没有构建成功，原因见上面");
    }
    Build built = build(SIMCC, code_of(exercise->file));
    if (!built.path) {
        fputs(built.log, stdout);
        return leave_out("它编译不了这个程序");
    }
    const char *table = format(WORK_FOLDER "/costs.%d.csv", getpid());
    Strings argv = ARGV("env", format("SIM_COSTS=%s", table), built.path, "measure");
    Outcome outcome = run_grader(concat(argv, brief->measured), seconds);
    Rows costs = {0};
    bool counted = !parse_csv(or_else(read_text(table), ""), &costs);
    unlink(table);
    if (!succeeded(&outcome) || !counted) {
        printf("在模拟器上统计 %s 的代价时：\n", size_text(brief->measured));
        show(&outcome.out);
        show(&outcome.err);
        return ended_well(exercise, &outcome, seconds) ? leave_out("它没有留下统计") : WRONG;
    }
    return meets_goals(exercise, brief, costs) ? MET : MISSED;
}

/* The median in milliseconds, or why there is none. */
static const char *time_of(const char *program, Strings size, int seconds) {
    if (!program) {
        return "没有量出来（编译失败）";
    }
    Outcome outcome = run_grader(concat(ARGV(program, "time"), size), seconds);
    const char *ms = value_in(split(text_of(&outcome.out), '\n'), "median_ms");
    if (outcome.ending == TIMED_OUT) {
        return format("在 %d 秒里没有量完", seconds);
    }
    if (!succeeded(&outcome) || !ms) {
        show(&outcome.err);
        return "没有量出来（在这个规模上出了错）";
    }
    return format("用时 %s ms", ms);
}

static void show_times(const Exercise *exercise, const char *program, Strings size, int seconds) {
    Build reference = build(NVCC, code_of(format(STARTERS "/solutions/%s.cu", exercise->name)));
    const char *own = time_of(program, size, seconds);
    printf("在这块显卡上（规模是 %s）：你的代码%s，参考答案%s。快慢不影响评分。\n", size_text(size),
           own, time_of(reference.path, size, seconds));
}

const char *grade(const Exercise *exercise) {
    int seconds = number_setting("TIMEOUT", DEFAULT_TIMEOUT);
    Brief brief = read_brief(exercise);
    if (!is_plain_text(exercise) || !includes_grader(exercise)) {
        return NULL;
    }
    choose_machine(true, NULL);
    puts(machine.description);
    const char *program = compile(exercise);
    if (!program) {
        return NULL;
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    Outcome outcome = run_grader(ARGV(program, "check"), seconds);
    show(&outcome.out);
    show(&outcome.err);
    if (!ended_well(exercise, &outcome, seconds) ||
        (machine.gpu && !survives_sanitizer(exercise, program, seconds))) {
        return NULL;
    }
    Verdict verdict = brief.goals.count ? check_goals(exercise, &brief, seconds) : MET;
    if (machine.gpu && brief.timed.count && verdict != WRONG) {
        show_times(exercise, program, brief.timed, seconds);
    }
    if (verdict == LEFT_OUT) {
        return "未查要求";
    }
    return verdict != MET ? NULL : machine.gpu ? "GPU" : "模拟器";
}
