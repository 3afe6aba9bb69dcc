"""Redirects a compiled class's use of chance, time, processes and the console to the harness.

The source is compiled as it is. Patching the constant pool afterwards works on every JDK.
"""

import re
import struct
from collections.abc import Mapping

from dicegrade.languages.java import classfile, redirects
from dicegrade.languages.java.classfile import (
    CLASS,
    INTERFACE_METHOD,
    METHOD,
    METHOD_HANDLE,
    UTF8,
    ClassFile,
    ClassMember,
)
from dicegrade.languages.java.redirects import HARNESS, HOOKS, Hook

_REPLACED_TYPE = re.compile(f"(?:^|(?<=L))({'|'.join(redirects.REPLACED)})(?=;|<|$)".encode())
_HOOKED = re.compile("|".join(f"(?P<hook{number}>{hook.calls})" for number, hook in enumerate(HOOKS)))
_STATIC_HANDLE, _INSTANCE_HANDLES = 6, (5, 9)
_NEVER_SUBCLASSED = ("java/lang/Runtime", "java/lang/ProcessBuilder", "java/util/concurrent/TimeUnit")


def redirect(compiled: ClassFile, program: Mapping[str, ClassFile]) -> bytes:
    """`program` has all of the student's classes, by name."""
    _replace_types(compiled)
    _subclass(compiled)
    _hook_calls(compiled, program)
    return bytes(compiled)


def hook_for(call: ClassMember) -> tuple[Hook, ClassMember] | None:
    """The hook that takes this call to the JDK, and the harness's method."""
    match = _HOOKED.match(f"{call.owner}.{call.name}{call.descriptor}")
    if not (match and match.lastgroup):
        return None
    hook = HOOKS[int(match.lastgroup.removeprefix("hook"))]
    result = re.split("[/$]", call.descriptor)[-1][:-1] if call.name in redirects.NAMED_BY_RESULT else ""
    descriptor = f"(L{hook.receiver};{call.descriptor[1:]}" if hook.receiver else call.descriptor
    return hook, ClassMember(HARNESS + hook.target, call.name + result, descriptor)


def _replace_types(compiled: ClassFile) -> None:
    def stand_in(match: re.Match[bytes]) -> bytes:
        return (HARNESS + redirects.REPLACED[match[1].decode()]).encode()

    for index in compiled.indexes(UTF8):
        text, count = _REPLACED_TYPE.subn(stand_in, compiled.pool[index][3:])
        if count:
            compiled.pool[index] = classfile.utf8_constant(text)


def _subclass(compiled: ClassFile) -> None:
    named = {compiled.class_name(index) for index in compiled.indexes(CLASS)}
    opens_descriptors = any(constant[3:] in redirects.DESCRIPTORS for constant in compiled.pool)
    wanted = redirects.SUBCLASSED | (redirects.SUBCLASSED_FOR_DESCRIPTORS if opens_descriptors else {})
    subclasses = {name: compiled.add_class(HARNESS + wanted[name]) for name in wanted if name in named}
    if not subclasses:
        return
    for index in compiled.indexes(METHOD):
        owner, name, _ = compiled.member(index)
        if name == "<init>" and owner in subclasses:
            compiled.pool[index] = struct.pack(">BH", METHOD, subclasses[owner]) + compiled.pool[index][3:]
    for method in compiled.methods:
        for position, opcode, index in compiled.references(method):
            if opcode == classfile.NEW and (subclass := subclasses.get(compiled.class_name(index))):
                struct.pack_into(">H", compiled.body, position + 1, subclass)
    if subclass := subclasses.get(compiled.superclass):
        struct.pack_into(">H", compiled.body, classfile.SUPERCLASS, subclass)


def _hook_calls(compiled: ClassFile, program: Mapping[str, ClassFile]) -> None:
    twins, receivers = {}, {}
    for index in compiled.indexes(METHOD, INTERFACE_METHOD):
        if hooked := hook_for(_declared(compiled.member(index), program)):
            hook, twin = hooked
            if hook.receiver:
                twins[index], receivers[index] = compiled.add_method(twin), hook.receiver
            else:
                compiled.pool[index] = compiled.pool[compiled.add_method(twin)]
    if not twins:
        return
    for method in compiled.methods:
        for position, opcode, index in list(compiled.references(method)):
            if index in twins and opcode in (classfile.INVOKE_VIRTUAL, classfile.INVOKE_INTERFACE):
                # An interface's call is two bytes longer, and a zero is an instruction that does nothing.
                layout = ">BHxx" if opcode == classfile.INVOKE_INTERFACE else ">BH"
                struct.pack_into(layout, compiled.body, position, classfile.INVOKE_STATIC, twins[index])
    for place in compiled.indexes(METHOD_HANDLE):
        kind, index = struct.unpack_from(">BH", compiled.pool[place], 1)
        # A method reference that holds its object links only to a method that takes that very type.
        if kind in _INSTANCE_HANDLES and receivers.get(index) in _NEVER_SUBCLASSED:
            compiled.pool[place] = struct.pack(">BBH", METHOD_HANDLE, _STATIC_HANDLE, twins[index])


def _declared(call: ClassMember, program: Mapping[str, ClassFile]) -> ClassMember:
    """The call under the class that has the method: `sleep` in a subclass of Thread is Thread's."""
    while (owner := program.get(call.owner)) and call[1:] not in owner.declared:
        call = call._replace(owner=owner.superclass)
    return call
