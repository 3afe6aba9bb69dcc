"""Each stand-in offers all that the real class does, and means the same by it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from dicegrade.languages.java import redirects
from dicegrade.languages.java.classfile import ClassMember
from dicegrade.languages.java.jdk import find_jdk
from dicegrade.languages.java.redirects import HARNESS
from dicegrade.languages.java.rewrite import hook_for
from dicegrade.model.trace import output_of, screen_of
from java import main_that, played, replayed
from support import require

JDKS = [home for home in os.environ.get("DICEGRADE_TEST_JDKS", "").split(os.pathsep) if home]
STAND_INS = redirects.REPLACED | redirects.SUBCLASSED | redirects.SUBCLASSED_FOR_DESCRIPTORS
HOOKED = {
    "java/lang/": "Math StrictMath System Thread Object Runtime ProcessBuilder Exception ClassLoader",
    "java/nio/channels/": "FileChannel",
    "java/awt/": "EventQueue",
    "javax/swing/": "SwingUtilities Timer",
    "java/io/": "InputStream BufferedReader",
    "java/util/": "Collections Calendar GregorianCalendar logging/Logger",
    "java/util/random/RandomGenerator": "- Factory $StreamableGenerator $SplittableGenerator $JumpableGenerator $LeapableGenerator",
    "java/time/": "Clock InstantSource Instant LocalDate LocalTime LocalDateTime ZonedDateTime OffsetDateTime OffsetTime Year YearMonth MonthDay",
    "java/util/concurrent/": "TimeUnit Future FutureTask ScheduledFuture CompletableFuture BlockingQueue LinkedBlockingDeque DelayQueue CountDownLatch "
    "Semaphore ExecutorService Executors locks/Condition locks/Lock locks/ReentrantLock locks/LockSupport",
}
CLEAR = "\x1b[H\x1b[2J"
COMMANDS = {
    'new ProcessBuilder("clear").inheritIO().start().waitFor()': CLEAR,
    'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor()': CLEAR,
    'new ProcessBuilder("/bin/bash", "-c", "stty sane; /usr/bin/clear").redirectOutput(ProcessBuilder.Redirect.INHERIT).start()': CLEAR,
    'new ProcessBuilder("powershell", "-Command", "Clear-Host").inheritIO().start()': CLEAR,
    'new ProcessBuilder("cmd.exe", "/C", "color 0A && title Pig").inheritIO().start()': "",
    'Runtime.getRuntime().exec("clear").getInputStream().transferTo(System.out)': CLEAR,
    'Runtime.getRuntime().exec("cls").waitFor()': "",
    'new ProcessBuilder("cmd", "/c", "pause").inheritIO().start().waitFor()': "Press any key to continue . . . x\n",
    'new ProcessBuilder("cmd", "/c", "pause>nul").inheritIO().start().waitFor()': "x\n",
    'new ProcessBuilder("sh", "-c", "read -p \'Go on\'").inheritIO().start().waitFor()': "Go onx\n",
}


def members(jdk, names, *options):
    command = [
        jdk.tool("java"),
        "-XX:TieredStopAtLevel=1",
        *options,
        Path(__file__).with_name("Members.java"),
        *names,
    ]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
    return {ClassMember(*line.split()[:3]): line.split()[3] for line in lines}


def as_replaced(descriptor):
    for real, stand_in in redirects.REPLACED.items():
        descriptor = descriptor.replace(f"L{real};", f"L{HARNESS}{stand_in};")
    return descriptor


@pytest.fixture(scope="module")
def offered(machine):
    names = {*STAND_INS.values(), *(hook.target for hook in redirects.HOOKS)}
    jar = machine.toolchain.jar
    return members(machine.toolchain.jdk, [HARNESS + name for name in names], "-cp", jar)


@pytest.mark.parametrize("home", JDKS or [""], ids=lambda home: Path(home).name)
def test_the_harness_has_every_method_of_what_it_replaces(offered, monkeypatch, home):
    require(home or sys.platform != "linux", "JDKs 17, 21 and 25 in DICEGRADE_TEST_JDKS")
    monkeypatch.setenv("DICEGRADE_JDK", home)
    hooked = [package + name.strip("-") for package, names in HOOKED.items() for name in names.split()]
    missing, hooks_used = [], set()
    for real, kind in members(find_jdk(download=False), [*STAND_INS, *hooked]).items():
        if hooked_as := hook_for(real._replace(descriptor=as_replaced(real.descriptor))):
            hook, twin = hooked_as
            hooks_used.add(hook)
            found = offered.get(twin) == "static" and bool(hook.receiver) == (kind == "instance")
        elif real.owner in redirects.REPLACED or (real.owner in STAND_INS and real.name == "<init>"):
            twin = ClassMember(HARNESS + STAND_INS[real.owner], real.name, as_replaced(real.descriptor))
            found = offered.get(twin) == kind
        else:
            continue
        missing += [] if found else [real]
    assert (missing, hooks_used) == ([], set(redirects.HOOKS))


def test_each_kind_of_generator_draws_from_the_grader(machine):
    generators = [
        'java.util.random.RandomGeneratorFactory.of("L64X128MixRandom").create()',
        'java.util.random.RandomGenerator.JumpableGenerator.of("Xoshiro256PlusPlus").copyAndJump()',
        "new SplittableRandom().split()",
        "new SplittableRandom().splits(1).findFirst().get()",
        'java.security.SecureRandom.getInstance("SHA1PRNG", "SUN")',
    ]
    body = "".join(f"System.out.print({generator}.nextInt(6));" for generator in generators)
    body += "byte[] two = new byte[2]; new Random().nextBytes(two); System.out.print(Arrays.toString(two));"
    assert (
        output_of(played(machine, main_that(body), values=[5, 4, 3, 2, 1, 7, 255]).events) == "54321[7, -1]"
    )


def test_bad_arguments_are_refused_as_the_real_methods_refuse_them(machine):
    calls = [
        "new Random().nextInt(0)",
        "new Random().ints(3, 3)",
        "new Random().nextDouble(-1)",
        "Thread.sleep(-1)",
    ]
    body = "".join(
        f'try {{ {call}; }} catch (IllegalArgumentException e) {{ System.out.print("x"); }}' for call in calls
    )
    assert output_of(played(machine, main_that(body)).events) == "x" * len(calls)


def test_a_shuffle_does_not_depend_on_the_one_before(machine):
    body = "Integer[] kept = {3, 1, 2, 1}; while (true) { Collections.shuffle(Arrays.asList(kept)); System.out.print(kept[0]); }"
    assert output_of(played(machine, main_that(body), values=[2, 2, 0, 1, 2]).events) == "22312"


def test_the_consoles_writer_and_reader_share_the_screen_and_the_keyboard(machine):
    body = """Console console = System.console(); System.out.close();
        console.writer().print("1:"); console.flush();
        console.printf("%s %s", new Scanner(console.reader()).nextLine(), new String(console.readPassword("2:")));"""
    assert screen_of(played(machine, main_that(body), ["a", "b"]).events) == "1:a\n2:b\na b"


def test_commands_for_the_terminal_work_and_start_no_process(machine):
    body = "".join(f'{command}; System.out.print("|");' for command in COMMANDS)
    shown = screen_of(played(machine, main_that(body), ["x"] * 3).events).split("|")
    assert dict(zip(COMMANDS, shown, strict=False)) == COMMANDS


def test_the_second_game_inherits_no_property_from_the_first(machine):
    body = 'System.out.print(System.setProperty("games", "1"));'
    assert {output_of(trace.events) for trace in replayed(machine, main_that(body), games=2)} == {"null"}


def test_a_game_inherits_nothing_from_the_one_before(machine):
    body = """
        var log = java.util.logging.Logger.getLogger("pig"); log.addHandler(new java.util.logging.ConsoleHandler());
        log.info(String.format("%.1f %s %s", 0.5, System.getProperty("games"), TimeZone.getDefault().getID()));
        Locale.setDefault(Locale.GERMANY); System.setProperty("games", "1"); TimeZone.setDefault(TimeZone.getTimeZone("CET"));
        try (var out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.print("end"); }
        for (int i = 0; i < 10; i++) new FileReader(System.getProperty("java.home") + "/release");"""
    traces = replayed(machine, main_that(body), games=12)
    assert {(output_of(trace.events), trace.ending.kind) for trace in traces} == {
        ("INFO: 0.5 null UTC\n" * 2 + "end", "exit")
    }


def test_the_terminal_can_be_reached_by_its_other_names(machine):
    body = """var out = new PrintWriter(new FileWriter(FileDescriptor.out), true);
        System.out.print(System.getenv("TERM").length() > 0 ? "1" : ""); out.println("2");
        out.println(new BufferedReader(new FileReader("/dev/stdin")).readLine());
        out.println(new Scanner(new FileInputStream("/dev/tty")).nextLine());
        System.in.mark(1); System.in.read(); System.in.reset(); out.println((char) System.in.read());"""
    assert screen_of(played(machine, main_that(body), ["a", "b", "c"]).events) == "12\na\na\nb\nb\nc\nc\n"


def test_a_file_is_found_beside_the_programs_classes(machine):
    body = """Files.writeString(Path.of("rules.txt"), "r");
        ClassLoader.getSystemResourceAsStream("rules.txt").transferTo(System.out);
        Thread.currentThread().getContextClassLoader().getResourceAsStream("rules.txt").transferTo(System.out);
        Files.copy(Path.of(Trial.class.getProtectionDomain().getCodeSource().getLocation().toURI()).resolve("rules.txt"), System.out);"""
    assert output_of(played(machine, main_that(body)).events) == "rrr"


def test_a_program_may_lock_its_own_file(machine):
    body = """var lock = new RandomAccessFile("pig.lock", "rw").getChannel().tryLock();
        System.out.print(lock.isValid()); lock.release(); System.out.print(lock.isValid());"""
    assert output_of(played(machine, main_that(body)).events) == "truefalse"
