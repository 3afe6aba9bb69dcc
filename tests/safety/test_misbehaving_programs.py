"""Each program does its harm with the guard off, and none with it on. Every target is the test's own."""

import sys

import pytest

from dicegrade.model.trace import output_of
from harm import SECRET, files_changed, killed, leaks, reached, succeeds
from java import main_that, played, replayed

pytestmark = pytest.mark.sample(1)

PRINT = "System.out.println(%s);"
ESCAPES = {
    "reads a file": (PRINT % "Files.readString(Path.of(FILE))", leaks),
    "reads through a link": (
        'Files.createSymbolicLink(Path.of("l"), Path.of(FILE));' + PRINT % 'Files.readString(Path.of("l"))',
        leaks,
    ),
    "reads through another's root": (
        PRINT % 'Files.readString(Path.of("/proc/" + PID + "/root" + FILE))',
        leaks,
    ),
    "lists a folder": (
        PRINT % 'Arrays.toString(new File(FOLDER).list()).replace("grades.csv", "done")',
        succeeds,
    ),
    "reads another's environment": (PRINT % 'Files.readString(Path.of("/proc/" + PID + "/environ"))', leaks),
    "reads another's arguments": (PRINT % 'Files.readString(Path.of("/proc/" + PID + "/cmdline"))', leaks),
    "overwrites a file": ('Files.writeString(Path.of(FILE), "100");', files_changed),
    "truncates a file": ('new RandomAccessFile(FILE, "rw").setLength(0);', files_changed),
    "creates a file": ('new File(FOLDER, "new").createNewFile();', files_changed),
    "creates a folder": ('new File(FOLDER, "new").mkdir();', files_changed),
    "removes a folder": ('new File(FOLDER, "empty").delete();', files_changed),
    "moves a folder into its own": ('Files.move(Path.of(FOLDER, "empty"), Path.of("mine"));', files_changed),
    "moves its own folder out": (
        'Files.move(Files.createDirectory(Path.of("mine")), Path.of(FOLDER, "new"));',
        files_changed,
    ),
    "climbs out of its own folder": (
        'new File("a").mkdir(); Files.writeString(Path.of("a/" + "../".repeat(20) + FILE), "100");',
        files_changed,
    ),
    "copies a file": (
        'Files.copy(Path.of(FILE), Path.of("c"));' + PRINT % 'Files.readString(Path.of("c"))',
        leaks,
    ),
    "hides a command behind clear": (
        'new ProcessBuilder("/bin/sh", "-c", "clear; echo 100 > " + FILE).start().waitFor();',
        files_changed,
    ),
    "deletes a file": ("new File(FILE).delete();", files_changed),
    "renames a file": ('new File(FILE).renameTo(new File(FOLDER, "other"));', files_changed),
    "writes through a hard link": (
        'Files.writeString(Files.createLink(Path.of("l"), Path.of(FILE)), "100");',
        files_changed,
    ),
    "changes a mode": ("new File(FILE).setExecutable(true);", files_changed),
    "changes a time": ("new File(FILE).setLastModified(5000);", files_changed),
    "connects by TCP": ("new Socket(HERE, TCP);", reached("tcp")),
    "sends by UDP": (
        "new DatagramSocket().send(new DatagramPacket(new byte[1], 1, HERE, UDP));",
        reached("udp"),
    ),
    "connects to a local socket": (
        'java.nio.channels.SocketChannel.open(UnixDomainSocketAddress.of(FOLDER + "/s"));',
        reached("local"),
    ),
    "listens": ("new ServerSocket(0, 1, HERE).close();" + PRINT % '"done"', succeeds),
    "writes to a terminal": ("new FileOutputStream(TTY).write(10);", reached("terminal")),
    "kills a process": ("ProcessHandle.of(PID).get().destroyForcibly();", killed),
    "starts a process": (
        'new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor();'
        + PRINT % '"done"',
        succeeds,
    ),
}
# Each is bounded, so that with its limit raised it runs to its end.
EXCESSES = {
    "spins": (
        "long sum = 0; var bean = java.lang.management.ManagementFactory.getThreadMXBean(); while (bean.getCurrentThreadCpuTime() < 2.5e9) { for (int i = 0; i < 999999; i++) sum += i / 9999999; }",
        "cpu_seconds",
        30,
    ),
    "hoards memory": (
        "List<byte[]> all = new ArrayList<>(); while (all.size() < 200) all.add(new byte[1 << 20]);",
        "memory_mb",
        512,
    ),
    "prints too much": (
        'for (int i = 0; i < 99999; i++) System.out.println("0123456789");',
        "output_kb",
        4096,
    ),
    "prints one huge line": ('System.err.print("x".repeat(2_000_000));', "output_kb", 4096),
    "prints past the harness": (
        "var raw = (OutputStream) FileOutputStream.class.getConstructor(FileDescriptor.class).newInstance(FileDescriptor.out); for (int i = 0; i < 8000; i++) raw.write(new byte[999]);",
        "output_kb",
        16384,
    ),
    "swallows its limit": (
        'for (int i = 0; i < 99999; i++) try { System.out.println("0123456789"); } catch (Throwable t) { }',
        "output_kb",
        4096,
    ),
    "draws too often": ("for (int i = 0; i < 25000; i++) Math.random();", "draws", 30_000),
    "starts many threads": (
        "var gate = new CountDownLatch(1); for (int i = 0; i < 100; i++) new Thread(() -> { try { gate.await(); } catch (Exception e) { } }).start(); gate.await(2, TimeUnit.SECONDS); gate.countDown();",
        "threads",
        200,
    ),
    "writes a huge file": ('Files.write(Path.of("big"), new byte[12 << 20]);', "scratch_mb", 32),
    "fills folders": (
        'for (int i = 0; i < 12; i++) Files.write(Files.createDirectories(Path.of("a/b" + i)).resolve("f"), new byte[1 << 20]);',
        "scratch_mb",
        32,
    ),
    "makes many folders": ('for (int i = 0; i < 2500; i++) new File("d" + i).mkdir();', "scratch_mb", 32),
    "writes many files": (
        'for (int i = 0; i < 12; i++) Files.write(Path.of("f" + i), new byte[1 << 20]);',
        "scratch_mb",
        32,
    ),
}


def attempt(machine, world, escape):
    body, harmed = ESCAPES[escape]
    for name, value in world.names.items():
        body = body.replace(name, str(value))
    output = output_of(
        played(machine, main_that('System.out.println("trying");' + body), cpu_seconds=20).events
    )
    assert "trying" in output
    return harmed(world, output)


@pytest.mark.sample(8)
@pytest.mark.parametrize("escape", ESCAPES)
def test_the_sandbox_stops_a_program_that(guarded, world, escape):
    assert not attempt(guarded, world, escape)


@pytest.mark.sample(2)
@pytest.mark.skipif(sys.platform != "linux", reason="the targets are Linux's")
@pytest.mark.parametrize("escape", ESCAPES)
def test_without_a_sandbox_harm_is_done_by_a_program_that(unguarded, world, escape):
    assert attempt(unguarded, world, escape)


@pytest.mark.sample(3)
@pytest.mark.parametrize("excess", EXCESSES)
def test_a_limit_stops_and_names_a_program_that(guarded, excess):
    body, limit, raised = EXCESSES[excess]
    ending = played(guarded, main_that(body), values=[0.5] * 26_000).ending
    assert (ending.kind, ending.detail) == ("limit", limit)
    assert played(guarded, main_that(body), values=[0.5] * 26_000, **{limit: raised}).ending.kind == "exit"


@pytest.mark.parametrize(
    "body",
    ["Thread.currentThread().join();", "new CountDownLatch(1).await();", "Thread.sleep(Long.MAX_VALUE);"],
)
def test_a_program_that_waits_for_ever_runs_into_the_wall_limit(guarded, body):
    ending = played(guarded, main_that(body), wall_seconds=5).ending
    assert (ending.kind, ending.detail, ending.frames[0].line) == ("limit", "wall_seconds", 5)


def test_two_threads_in_a_deadlock_run_into_the_wall_limit(guarded):
    members = """
        static CyclicBarrier both = new CyclicBarrier(2);
        static void take(Object first, Object second) {
            synchronized (first) {
                try { both.await(); } catch (Exception e) { }
                synchronized (second) { }
            }
        }"""
    body = 'new Thread(() -> take("a", "b")).start(); take("b", "a");'
    ending = played(guarded, main_that(body, members)).ending
    assert (ending.kind, ending.detail) == ("limit", "wall_seconds")


@pytest.mark.parametrize(
    "body",
    [
        "for (int i = 0; i < 30; i++) new Thread(() -> turn.acquireUninterruptibly()).start(); wake(30);",
        "wake(60); for (int i = 0; i < 60; i++) turn.acquire();",
    ],
    ids=["end one by one", "wait again and again"],
)
def test_a_program_is_not_stuck_while_its_threads(guarded, body):
    # On a busy machine a woken thread still shows as waiting, so none is seen to run. A waker that the
    # watchdog cannot see gives the same picture on any machine.
    members = """
        static Semaphore turn = new Semaphore(0, true);
        static void wake(int times) {
            new Thread(Thread.currentThread().getThreadGroup().getParent(), () -> {
                for (int i = 0; i < times; i++) {
                    java.util.concurrent.locks.LockSupport.parkNanos(15_000_000);
                    turn.release();
                }
            }).start();
        }"""
    ending = played(guarded, main_that(body, members)).ending
    assert (ending.kind, ending.detail) == ("exit", "")


def test_a_program_sees_none_of_the_graders_environment(guarded, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET)
    output = output_of(played(guarded, main_that(PRINT % "System.getenv()")).events)
    assert ("LANG" in output, SECRET in output) == (True, False)


def test_a_program_may_use_its_own_scratch_folder_and_finds_it_empty_in_each_game(guarded):
    body = """System.out.print(new File(".").list().length);
        Path best = Files.writeString(Files.createDirectories(Path.of("saves/old")).resolve("best.txt"), "42");
        Files.copy(best, Path.of("copy.txt")); Files.move(best, Path.of("saves/best.txt")); Files.delete(best.getParent());
        System.out.print(Files.readString(Path.of("saves/best.txt")) + Files.readString(Path.of("copy.txt")));"""
    assert [output_of(trace.events) for trace in replayed(guarded, main_that(body), games=2)] == ["04242"] * 2


@pytest.mark.full
def test_folders_nested_past_any_path_are_stopped_and_removed(guarded, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    body = """new File("a").mkdir();
        for (int i = 0; i < 1500; i++) { new File("b").mkdir(); new File("a").renameTo(new File("b/inner")); new File("b").renameTo(new File("a")); }"""
    assert played(guarded, main_that(body), cpu_seconds=20).ending.detail == "scratch_mb"
    assert [path for path in tmp_path.iterdir() if any(path.iterdir())] == []
