"""Just enough of the class-file format to see what a class calls, and to redirect it."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

UTF8, CLASS, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, METHOD_HANDLE = 1, 7, 10, 11, 12, 15
GET_STATIC, INVOKE_VIRTUAL, INVOKE_STATIC, INVOKE_INTERFACE, NEW = 0xB2, 0xB6, 0xB8, 0xB9, 0xBB
SUPERCLASS = 4  # its place in the class's body

_LONG, _DOUBLE = 5, 6
_CONSTANT_SIZES = {  # in bytes, by tag
    **dict.fromkeys([CLASS, 8, 16, 19, 20], 2),
    METHOD_HANDLE: 3,
    **dict.fromkeys([3, 4, 9, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, 17, 18], 4),
    **dict.fromkeys([_LONG, _DOUBLE], 8),
}
_TABLE_SWITCH, _LOOKUP_SWITCH, _WIDE, _IINC = 0xAA, 0xAB, 0xC4, 0x84
_INSTRUCTION_SIZES = {
    **dict.fromkeys([0x10, 0x12, *range(0x15, 0x1A), *range(0x36, 0x3B), 0xA9, 0xBC], 2),
    **dict.fromkeys([0x11, 0x13, 0x14, _IINC, *range(0x99, 0xA9), *range(0xB2, 0xB9)], 3),
    **dict.fromkeys([NEW, 0xBD, 0xC0, 0xC1, 0xC6, 0xC7], 3),
    0xC5: 4,
    **dict.fromkeys([INVOKE_INTERFACE, 0xBA, 0xC8, 0xC9], 5),
}
_PRIVATE, _STATIC = 0x0002, 0x0008


class ClassMember(NamedTuple):
    owner: str  # "java/lang/Math"
    name: str
    descriptor: str


@dataclass(frozen=True)
class Method:
    name: str
    descriptor: str
    private: bool
    static: bool
    code: range  # its instructions' place in the class's body
    lines: tuple[tuple[int, int], ...]  # each line's first instruction, and its number
    locals: frozenset[tuple[int, str]]  # slots and names; variables of different blocks may share a slot

    def line_at(self, offset: int) -> int:
        return max((entry for entry in self.lines if entry[0] <= offset), default=(0, 0))[1]


class ClassFile:
    """The constant pool as a list, which may be changed and grown, and the rest as bytes."""

    def __init__(self, data: bytes) -> None:
        self._header = data[:8]
        self.pool: list[bytes] = [b""]  # each constant with its tag; a long's second slot is empty
        position = 10
        count = _number(data, 8)
        while len(self.pool) < count:
            tag = data[position]
            size = 1 + (2 + _number(data, position + 1) if tag == UTF8 else _CONSTANT_SIZES[tag])
            self.pool.append(data[position : position + size])
            if tag in (_LONG, _DOUBLE):
                self.pool.append(b"")
            position += size
        self.body = bytearray(data[position:])
        self.name = self.class_name(_number(self.body, 2))
        self.superclass = self.class_name(_number(self.body, SUPERCLASS))
        self.source_file = ""
        self.declared: set[tuple[str, ...]] = set()  # the name and descriptor of each member
        self.methods: list[Method] = []
        self._read_members()

    def __bytes__(self) -> bytes:
        return self._header + struct.pack(">H", len(self.pool)) + b"".join(self.pool) + self.body

    def text(self, index: int) -> str:
        return self.pool[index][3:].decode(errors="replace")

    def class_name(self, index: int) -> str:
        return self.text(_number(self.pool[index], 1)) if index else ""

    def member(self, index: int) -> ClassMember:
        owner, name_and_type = struct.unpack_from(">HH", self.pool[index], 1)
        name, descriptor = struct.unpack_from(">HH", self.pool[name_and_type], 1)
        return ClassMember(self.class_name(owner), self.text(name), self.text(descriptor))

    def indexes(self, *tags: int) -> list[int]:
        return [index for index, constant in enumerate(self.pool) if constant and constant[0] in tags]

    def add(self, tag: int, *indexes: int) -> int:
        self.pool.append(struct.pack(f">B{len(indexes)}H", tag, *indexes))
        return len(self.pool) - 1

    def add_text(self, text: str) -> int:
        self.pool.append(utf8_constant(text.encode()))
        return len(self.pool) - 1

    def add_class(self, name: str) -> int:
        return self.add(CLASS, self.add_text(name))

    def add_method(self, method: ClassMember) -> int:
        signature = self.add(NAME_AND_TYPE, self.add_text(method.name), self.add_text(method.descriptor))
        return self.add(METHOD, self.add_class(method.owner), signature)

    def references(self, method: Method) -> Iterator[tuple[int, int, int]]:
        """The place, opcode and constant of each field access, call and `new`."""
        body, start = self.body, method.code.start
        position = start
        while position < method.code.stop:
            opcode = body[position]
            if GET_STATIC <= opcode <= INVOKE_INTERFACE or opcode == NEW:
                yield position, opcode, _number(body, position + 1)
            if opcode in (_TABLE_SWITCH, _LOOKUP_SWITCH):
                position += 4 - (position - start) % 4
                first, second = struct.unpack_from(">ii", body + b"\0\0\0\0", position + 4)
                position += 12 + 4 * (second - first + 1) if opcode == _TABLE_SWITCH else 8 + 8 * first
            elif opcode == _WIDE:
                position += 6 if body[position + 1] == _IINC else 4
            else:
                position += _INSTRUCTION_SIZES.get(opcode, 1)

    def _read_members(self) -> None:
        body = self.body
        position = 8 + 2 * _number(body, 6)
        for are_methods in (False, True):
            count, position = _number(body, position), position + 2
            for _ in range(count):
                flags, name, descriptor = struct.unpack_from(">HHH", body, position)
                attributes, position = self._attributes(position + 6)
                self.declared.add((self.text(name), self.text(descriptor)))
                if are_methods and "Code" in attributes:
                    code, lines, names = self._code(attributes["Code"])
                    method = Method(
                        self.text(name),
                        self.text(descriptor),
                        bool(flags & _PRIVATE),
                        bool(flags & _STATIC),
                        code,
                        lines,
                        names,
                    )
                    self.methods.append(method)
        attributes, _ = self._attributes(position)
        if "SourceFile" in attributes:
            self.source_file = self.text(_number(body, attributes["SourceFile"]))

    def _attributes(self, position: int) -> tuple[dict[str, int], int]:
        """Where each attribute's content starts, and where the list ends."""
        starts = {}
        count, position = _number(self.body, position), position + 2
        for _ in range(count):
            name, length = struct.unpack_from(">HI", self.body, position)
            starts[self.text(name)] = position + 6
            position += 6 + length
        return starts, position

    def _code(self, position: int) -> tuple[range, tuple[tuple[int, int], ...], frozenset[tuple[int, str]]]:
        (length,) = struct.unpack_from(">I", self.body, position + 4)
        code = range(position + 8, position + 8 + length)
        attributes, _ = self._attributes(code.stop + 2 + 8 * _number(self.body, code.stop))
        lines = self._table(attributes.get("LineNumberTable"), ">HH")
        variables = self._table(attributes.get("LocalVariableTable"), ">5H")
        return (
            code,
            tuple((code.start + offset, line) for offset, line in lines),
            frozenset((slot, self.text(name)) for _, _, name, _, slot in variables),
        )

    def _table(self, position: int | None, row: str) -> Iterator[tuple[int, ...]]:
        if position is not None:
            size = struct.calcsize(row) * _number(self.body, position)
            yield from struct.iter_unpack(row, self.body[position + 2 : position + 2 + size])


def utf8_constant(text: bytes) -> bytes:
    return struct.pack(">BH", UTF8, len(text)) + text


def _number(data: bytes | bytearray, position: int) -> int:
    return data[position] << 8 | data[position + 1]
