"""A compiled submission: its classes, where it can start, and what it reaches for."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicegrade.languages.java import rewrite
from dicegrade.languages.java.classfile import NEW, ClassFile, ClassMember, Method
from dicegrade.model.findings import SourceNote
from dicegrade.run import session
from dicegrade.run.wire import encode

_MAIN_DESCRIPTORS = ("([Ljava/lang/String;)V", "()V")
# Each pattern is matched against "owner.member" of what the code calls.
_USES = {
    "chance": r"java/util/(\w*Random|random/|concurrent/ThreadLocalRandom|Collections\.shuffle)"
    r"|java/lang/\w*Math\.random|java/security/SecureRandom",
    "keyboard": r"java/lang/(System\.(in|console)$|IO\.readln)|java/io/FileDescriptor\.in",
    "clock": r"java/lang/System\.(currentTimeMillis|nanoTime)|java/time/|java/util/(Date|\w*Calendar)\.",
    "window": r"javax/swing/|java/awt/(Frame|Window|Dialog|EventQueue)|javafx/",
    "bytes": r"java/io/\w*(InputStream|Reader)\.(read|skip|readNBytes)$"
    r"|java/util/Scanner\.useDelimiter",
    "reading": r"java/util/Scanner\.(next|hasNext)|java/io/(BufferedReader|Console)\.read",
    "reflection": r"java/lang/(reflect/|foreign/|invoke/MethodHandles|ClassLoader|System\.load)"
    r"|java/lang/Class\.(forName|get\w*(Field|Method))|sun/|jdk/|dicegrade/",
    "processes": r"java/lang/(Process\w*\.|Runtime\.exec)",
    "files": r"java/io/(File(Reader|Writer|InputStream|OutputStream)?|RandomAccessFile)\.|java/nio/file/"
    r"|java/io/Print(Writer|Stream)\.<init>\(Ljava/lang/String",
    "sockets": r"java/net/|javax/net/|java/nio/channels/\w*(Socket|Datagram)",
}
_USE = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _USES.items()))
_SIGNS_OF_A_GAME = frozenset({"chance", "keyboard"})
_WORTH_A_LOOK = ("reflection", "processes", "files", "sockets")


@dataclass(frozen=True)
class Main(session.Main):
    """Without a main method, its name is as in "Pig#play" or "Pig#<init>"."""

    reach: frozenset[str]  # the classes that it can reach
    size: int  # of the code that it can reach

    @property
    def is_a_game(self) -> bool:
        return self.uses >= _SIGNS_OF_A_GAME


@dataclass(frozen=True)
class Program:
    classes: Mapping[str, bytes]  # redirected to the harness
    mains: tuple[Main, ...]  # the likeliest game first
    flags: tuple[SourceNote, ...]
    file_names: Mapping[str, str]  # the student's names, by the names that the compiler was given

    def loading(self) -> list[str]:
        """The lines that hand its classes to the harness."""
        return [f"class {encode(name)} {encode(data)}" for name, data in self.classes.items()]


def load_program(compiled: Sequence[bytes], file_names: Mapping[str, str]) -> Program:
    classes = [ClassFile(data) for data in compiled]
    code = _Code(classes, file_names)
    mains = [
        code.main(owner, method)
        for owner in classes
        for method in owner.methods
        if method.name == "main" and method.descriptor in _MAIN_DESCRIPTORS and not method.private
    ]
    mains = mains or code.ways_in(classes)
    by_name = {owner.name: owner for owner in classes}
    mains.sort(key=lambda main: (-len(main.uses & _SIGNS_OF_A_GAME), -main.size, main.name))
    redirected = {owner.name.replace("/", "."): rewrite.redirect(owner, by_name) for owner in classes}
    return Program(redirected, tuple(mains), tuple(code.flags.values()), file_names)


class _Code:
    """What each method calls, creates and uses."""

    def __init__(self, classes: Sequence[ClassFile], file_names: Mapping[str, str]) -> None:
        self._file_names = file_names
        self._methods: dict[ClassMember, Method] = {}
        self._calls: dict[ClassMember, set[ClassMember]] = {}
        self._uses: dict[ClassMember, set[str]] = {}
        self.flags: dict[tuple[str, str], SourceNote] = {}
        for owner in classes:
            for method in owner.methods:
                self._read(owner, method)

    def main(self, owner: ClassFile, method: Method) -> Main:
        reached = self._reached(ClassMember(owner.name, method.name, method.descriptor))
        if not method.static and (constructor := ClassMember(owner.name, "<init>", "()V")) in self._methods:
            reached |= self._reached(constructor)
        uses = frozenset(use for member in reached for use in self._uses[member])
        size = sum(len(self._methods[member].code) for member in reached)
        return Main(
            owner.name.replace("/", ".") + ("" if method.name == "main" else f"#{method.name}"),
            self._file(owner),
            uses,
            frozenset(member.owner for member in reached),
            size,
            locals=self._local_names(),
        )

    def _local_names(self) -> dict[str, str]:
        """Only for the slots that have a single name."""
        names = defaultdict(set)
        for member, method in self._methods.items():
            for slot, name in method.locals:
                names[f"{member.owner.replace('/', '.')}.{member.name}#{slot}"].add(name)
        return {slot: found.pop() for slot, found in names.items() if len(found) == 1}

    def ways_in(self, classes: Sequence[ClassFile]) -> list[Main]:
        """What a BlueJ user would click to start a game that has no main method, if one thing does it all."""
        reach = {}
        for owner in classes:
            can_be_made = ClassMember(owner.name, "<init>", "()V") in self._methods
            for method in owner.methods:
                member = ClassMember(owner.name, method.name, method.descriptor)
                clickable = (
                    method.descriptor.startswith("()") and not method.private and method.name != "<clinit>"
                )
                if clickable and (method.static or can_be_made):
                    reached = self._reached(member)
                    if any(self._uses[one] & {"reading", "bytes"} for one in reached):
                        reach[self.main(owner, method)] = member, reached
        # A constructor that only asks for names has run before any method is clicked.
        members = {member for member, _ in reach.values() if member.name != "<init>"}
        whole = {main: way for main, way in reach.items() if main.is_a_game and members <= way[1]}
        starts = {member for member, _ in whole.values()}
        outermost = [main for main, (_, reached) in whole.items() if starts <= reached]
        return outermost if len(outermost) == 1 else []

    def _file(self, owner: ClassFile) -> str:
        return self._file_names.get(owner.source_file, owner.source_file)

    def _read(self, owner: ClassFile, method: Method) -> None:
        me = ClassMember(owner.name, method.name, method.descriptor)
        self._methods[me], self._calls[me], self._uses[me] = method, set(), set()
        for position, opcode, index in owner.references(method):
            if opcode == NEW:
                continue
            callee = owner.member(index)
            self._calls[me].add(callee)
            signature = callee.descriptor if callee.name == "<init>" else ""
            match = _USE.match(f"{callee.owner}.{callee.name}{signature}")
            if match and match.lastgroup:
                self._uses[me].add(match.lastgroup)
                if match.lastgroup in _WORTH_A_LOOK:
                    message = f"reaches for {match.lastgroup} ({callee.owner.replace('/', '.')})"
                    note = SourceNote(self._file(owner), method.line_at(position), message)
                    self.flags.setdefault((note.file, match.lastgroup), note)

    def _reached(self, start: ClassMember) -> set[ClassMember]:
        """A call reaches each method of its name in a class that is itself in use."""
        reached = {start}
        while True:
            calls = {callee for member in reached for callee in self._calls[member]}
            owners = {member.owner for member in reached | calls}
            signatures = {callee[1:] for callee in calls if callee.name not in ("<init>", "main")}
            more = {
                member
                for member in self._methods.keys() - reached
                if member.owner in owners
                and (
                    member in calls
                    or member[1:] in signatures
                    or member.name.startswith(("<clinit>", "lambda$"))
                )
            }
            if not more:
                return reached
            reached |= more
