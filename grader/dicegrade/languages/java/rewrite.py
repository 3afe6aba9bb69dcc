"""Redirects a compiled class's use of chance, time, exit and the console to the harness.

The source is compiled as it is. Patching the constant pool afterwards works on every JDK.
"""

import re
import struct

from dicegrade.languages.java import classfile
from dicegrade.languages.java.classfile import CLASS, INTERFACE_METHOD, METHOD, NAME_AND_TYPE, UTF8, ClassFile

RANDOM = "java/util/Random"
DICE = "dicegrade/harness/Dice"
HOOKS = "dicegrade/harness/Hooks"
# These types are replaced wherever they stand. Random itself is not: the JDK's own methods take it.
REPLACED_TYPES = {
    b"java/util/concurrent/ThreadLocalRandom": DICE.encode(),
    b"java/security/SecureRandom": DICE.encode(),
    b"java/util/SplittableRandom": DICE.encode(),
    b"java/io/Console": b"dicegrade/harness/Console",
    b"java/lang/IO": b"dicegrade/harness/IO",
}
STATIC_HOOKS = {
    "java/lang/Math": {"random"},
    "java/lang/StrictMath": {"random"},
    "java/util/Collections": {"shuffle"},
    "java/util/random/RandomGenerator": {"getDefault", "of"},
    "java/lang/System": {"exit", "console", "currentTimeMillis", "nanoTime"},
    "java/lang/Thread": {"sleep"},
}
INSTANCE_HOOKS = {"java/lang/Runtime": {"exit", "halt"}, "java/util/concurrent/TimeUnit": {"sleep"}}
_REPLACED_TYPE = re.compile(rb"(?:^|(?<=L))(%b)(?=;|<|$)" % b"|".join(REPLACED_TYPES))
_SUPERCLASS = 4  # its place in the class's body


def redirect(compiled: ClassFile) -> bytes:
    _replace_types(compiled)
    dice = compiled.add(CLASS, compiled.add_text(DICE))
    hooks = compiled.add(CLASS, compiled.add_text(HOOKS))
    static_twins = {}
    for index in compiled.indexes(METHOD, INTERFACE_METHOD):
        owner, name, descriptor = compiled.member(index)
        if (owner, name) == (RANDOM, "<init>"):
            _set_owner(compiled, index, dice)
        elif name in STATIC_HOOKS.get(owner, ()):
            _set_owner(compiled, index, hooks)
        elif name in INSTANCE_HOOKS.get(owner, ()):
            with_receiver = compiled.add_text(f"(L{owner};{descriptor[1:]}")
            signature = compiled.add(NAME_AND_TYPE, compiled.add_text(name), with_receiver)
            static_twins[index] = compiled.add(METHOD, hooks, signature)
    for method in compiled.methods:
        for position, opcode, index in compiled.references(method):
            if opcode == classfile.NEW and compiled.class_name(index) == RANDOM:
                struct.pack_into(">H", compiled.body, position + 1, dice)
            elif opcode == classfile.INVOKE_VIRTUAL and index in static_twins:
                struct.pack_into(">BH", compiled.body, position, classfile.INVOKE_STATIC, static_twins[index])
    if compiled.class_name(struct.unpack_from(">H", compiled.body, _SUPERCLASS)[0]) == RANDOM:
        struct.pack_into(">H", compiled.body, _SUPERCLASS, dice)
    return bytes(compiled)


def _replace_types(compiled: ClassFile) -> None:
    for index in compiled.indexes(UTF8):
        text, count = _REPLACED_TYPE.subn(lambda match: REPLACED_TYPES[match[1]], compiled.pool[index][3:])
        if count:
            compiled.pool[index] = classfile.utf8_constant(text)


def _set_owner(compiled: ClassFile, index: int, owner: int) -> None:
    compiled.pool[index] = struct.pack(">BH", METHOD, owner) + compiled.pool[index][3:]
