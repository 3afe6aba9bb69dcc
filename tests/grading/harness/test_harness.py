"""The harness's short cuts change nothing that a program does."""

import random
import subprocess

import pytest

from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import output_of
from java import main_that, played

pytestmark = pytest.mark.sample(1)

PRINTING = {
    "every overload": """
        PrintStream out = System.out;
        out.print(true); out.print('c'); out.print(7); out.print(8L); out.print(0.5f); out.print(0.25);
        out.print(new char[] {'a', 'b'}); out.print((String) null); out.print((Object) null); out.print("");
        out.println(); out.println(false); out.println('d'); out.println(-9); out.println(10L); out.println(1.5);
        out.println(new char[] {'e'}); out.println((String) null); out.println(List.of(1, 2));
        out.printf("%-3d|%s%n", 4, "–"); out.append("f").append('g'); out.write('h'); out.write("i\\n".getBytes());
    """,
    "an emoji by halves": """
        for (char half : "a🎲b".toCharArray()) System.out.print(half);
        for (String half : List.of("\\uD83D", "", "\\uDC37", "\\uD83D", "x", "\\uDC37")) System.out.print(half);
        System.out.println();
    """,
    "a writer around it": 'new PrintWriter(System.out, true).println("é"); System.out.println("after");',
    "a closed screen": 'System.out.println("seen"); System.out.close(); System.out.println("lost"); System.out.print(1);',
}


@pytest.mark.parametrize("way", PRINTING)
def test_the_screen_shows_what_plain_java_prints(machine, tmp_path, way):
    source = main_that(PRINTING[way])
    (tmp_path / "Trial.java").write_text(source, encoding="utf-8")
    java = [machine.toolchain.jdk.tool("java"), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    plain = subprocess.run(
        [*java, tmp_path / "Trial.java"], capture_output=True, encoding="utf-8", check=True
    )
    assert output_of(played(machine, source).events) == plain.stdout


def test_answers_sent_ahead_arrive_in_order_however_many_differ(machine):
    chance = random.Random(1)
    values = [chance.randrange(300) for _ in range(1_000)]
    keys = [chance.choice(["", " ", "1,2", "a/b", "???", "!", "é:"]) for _ in values]
    body = 'var in = new Scanner(System.in); while (true) System.out.print(in.nextLine() + "=" + new Random().nextInt(300));'
    lines = output_of(played(machine, main_that(body), keys, values).events).split("\n")[1:]
    assert lines == [f"{key}={value}" for key, value in zip(keys, values, strict=True)]


def test_calls_that_differ_only_in_their_class_are_two_sites(machine):
    twin = "static class %s implements Runnable { public void run() { Math.random(); } }\n"
    body = "for (Runnable one : List.of(new A(), new B(), new A())) one.run();"
    trace = played(machine, main_that(body, twin % "A" + twin % "B"), values=[0.5] * 3)
    assert [draw.site.frames[0].method for draw in trace.draws] == [f"Trial${name}.run" for name in "ABA"]


@pytest.mark.parametrize(
    "main",
    ["static void main(String... words)", "void main(String... words)", "static void main()", "void main()"],
)
def test_each_form_of_main_starts_and_its_handler_gets_what_it_throws(machine, main):
    handler = "Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.print(thrown));"
    trace = played(machine, f"class Trial {{ {main} {{ {handler} throw new RuntimeException(); }} }}")
    assert (output_of(trace.events), trace.ending.kind) == ("java.lang.RuntimeException", "exit")


def test_the_warm_compiler_remembers_nothing_of_the_submission_before(machine):
    def errors(*texts):
        files = [SourceFile(f"File{number}.java", text) for number, text in enumerate(texts)]
        return [error.message for error in machine.compile(files, Limits()).errors]

    user = "import tools.*; class User { Cup cup; Helper helper; }"
    assert errors(user, "package tools; public class Cup { }", "class Helper { }") == []
    assert "package tools does not exist" in errors(user)
    assert errors("class User { Helper helper; }") == ["cannot find symbol"]
