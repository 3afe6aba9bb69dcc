"""What of the JDK the harness stands in for. tests/grading/harness/test_stand_ins.py compares the two."""

from typing import NamedTuple

HARNESS = "dicegrade/harness/"

# These types are replaced wherever they stand.
REPLACED = {
    "java/util/concurrent/ThreadLocalRandom": "Dice",
    "java/security/SecureRandom": "Dice",
    "java/util/SplittableRandom": "Dice",
    "java/io/Console": "Console",
    "java/lang/IO": "IO",
    "java/util/Timer": "Timer",
    "java/util/TimerTask": "TimerTask",
}
# The JDK's own methods take these, so only `new` and `extends` get a subclass.
SUBCLASSED = {
    "java/util/Random": "Dice",
    "java/util/Date": "Clocks$Date",
    "java/util/GregorianCalendar": "Clocks$GregorianCalendar",
    "java/util/concurrent/ScheduledThreadPoolExecutor": "Scheduler",
}
# The same, in a class that names one of these.
DESCRIPTORS = (b"java/io/FileDescriptor", b"/dev/stdin", b"/dev/tty", b"CON")
SUBCLASSED_FOR_DESCRIPTORS = {
    f"java/io/File{kind}": f"Descriptors$File{kind}"
    for kind in ("InputStream", "OutputStream", "Reader", "Writer")
}
# The harness has these for several types, so each has the type that it returns after its name.
NAMED_BY_RESULT = ("now", "of")


class Hook(NamedTuple):
    """Calls that go to the static method of the same name in a class of the harness."""

    target: str
    calls: str  # a pattern for the start of "owner.name(descriptor"
    receiver: str = ""  # for an instance method, the type as which its object is passed first


_CONCURRENT = "java/util/concurrent/"
_TIMEOUT = rf"[^)]*JL{_CONCURRENT}TimeUnit;\)"
_FUTURE = rf"{_CONCURRENT}(\w*Future|FutureTask|ForkJoinTask)"
_NO_CLOCK = r"\((Ljava/time/ZoneId;)?\)"
_RUNTIME, _THREAD = "java/lang/Runtime", "java/lang/Thread"

HOOKS = (
    Hook("Chance", r"java/lang/(Strict)?Math\.random\(|java/util/Collections\.shuffle\("),
    Hook("Chance", r"java/util/random/RandomGenerator(\$(?!Arbitrarily)\w+)?\.(getDefault|of)\("),
    Hook(
        "Chance",
        r"java/util/random/RandomGeneratorFactory\.create\(",
        "java/util/random/RandomGeneratorFactory",
    ),
    Hook("Clocks", r"java/lang/System\.(currentTimeMillis|nanoTime)\("),
    Hook("Clocks", rf"java/time/\w+\.(now|system\w*|tick(Millis|Seconds|Minutes)){_NO_CLOCK}"),
    Hook("Clocks", r"java/util/(Gregorian)?Calendar\.getInstance\("),
    Hook(
        "Waits", rf"{_THREAD}\.(sleep|yield|onSpinWait)\(|{_CONCURRENT}locks/LockSupport\.park(Nanos|Until)\("
    ),
    Hook("Waits", rf"{_THREAD}\.(join|isAlive)\(", _THREAD),
    Hook("Waits", r"[^.]+\.wait\(JI?\)V", "java/lang/Object"),
    Hook("Waits", rf"{_CONCURRENT}TimeUnit\.(sleep|timedWait|timedJoin)\(", f"{_CONCURRENT}TimeUnit"),
    Hook("Waits", rf"{_FUTURE}\.(get\({_TIMEOUT}|isDone\()", f"{_CONCURRENT}Future"),
    Hook(
        "Waits",
        rf"{_CONCURRENT}(?!Delay)\w+(Queue|Deque)\.(poll|offer)\({_TIMEOUT}",
        f"{_CONCURRENT}BlockingQueue",
    ),
    Hook("Waits", rf"{_CONCURRENT}CountDownLatch\.await\({_TIMEOUT}", f"{_CONCURRENT}CountDownLatch"),
    Hook("Waits", rf"{_CONCURRENT}Semaphore\.tryAcquire\({_TIMEOUT}", f"{_CONCURRENT}Semaphore"),
    Hook("Waits", rf"{_CONCURRENT}\w+\.awaitTermination\(", f"{_CONCURRENT}ExecutorService"),
    Hook(
        "Waits",
        rf"{_CONCURRENT}locks/Condition\.await(\({_TIMEOUT}|Nanos\()",
        f"{_CONCURRENT}locks/Condition",
    ),
    Hook("Waits", rf"{_CONCURRENT}locks/(Reentrant)?Lock\.tryLock\({_TIMEOUT}", f"{_CONCURRENT}locks/Lock"),
    Hook(
        "Pools",
        rf"{_CONCURRENT}Executors\.new(Fixed|Single|Cached|Scheduled|Virtual)|{_THREAD}\.startVirtualThread\(",
    ),
    Hook("Pools", rf"{_CONCURRENT}CompletableFuture\.(delayedExecutor\(|(run|supply)Async\(L[^;]+;\))"),
    Hook(
        "EventThread",
        r"(javax/swing/SwingUtilities|java/awt/EventQueue)\.(invoke(Later|AndWait)|is\w*Thread)\(",
    ),
    Hook("EventThread", r"javax/swing/Timer\.start\(", "javax/swing/Timer"),
    Hook("Locks", r"java/nio/channels/FileChannel\.(lock|tryLock)\(", "java/nio/channels/FileChannel"),
    Hook("Commands", r"java/lang/ProcessBuilder\.start\(", "java/lang/ProcessBuilder"),
    Hook("Commands", rf"{_RUNTIME}\.exec\(", _RUNTIME),
    Hook("Hooks", r"java/lang/ClassLoader\.getSystem(ClassLoader|Resource|ResourceAsStream)\("),
    Hook("Hooks", r"java/lang/System\.(exit|console)\("),
    Hook("Hooks", r"java/util/logging/Logger\.(getGlobal\(|getLogger\(L[^;]+;\))"),
    Hook("Hooks", rf"{_RUNTIME}\.(exit|halt|(add|remove)ShutdownHook)\(", _RUNTIME),
    Hook("Hooks", r"java/io/\w*InputStream\.available\(", "java/io/InputStream"),
    Hook("Hooks", r"java/io/\w*Reader\.ready\(", "java/io/Reader"),
    Hook("Hooks", r"java[^.]+(Exception|Throwable)\.(printStackTrace|getMessage)\(\)", "java/lang/Throwable"),
)
