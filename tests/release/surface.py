"""The public surface as data: what each callable, class, command and route offers, and what it requires."""

import dataclasses
import enum
import inspect
import re
import subprocess
import sys
import typing

import lexicon
from lexicon import games

_PROTOCOLS = ("__bool__", "__enter__", "__exit__")


def python_surface():
    found = {}
    for module in (lexicon, games):
        found[module.__name__] = _entry(module.__all__)
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            if inspect.isclass(value):
                found |= _class(path, value)
            elif callable(value):
                found[f"{path}()"] = _signature(value)
            else:
                found[path] = _entry(f"{key}:{value[key]}" if hasattr(value, "keys") else key for key in value)
    return found


def _entry(offers, requires=()):
    return {"offers": sorted(set(offers)), "requires": sorted(set(requires))}


def _class(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("lexicon")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names = {name for name in names if not name.startswith("_") or name in _PROTOCOLS}
    bases = [f"is:{base.__name__}" for base in cls.__mro__[1:] if _is_public(base)]
    if issubclass(cls, enum.Enum):
        return {path: _entry([*bases, *(f"{member.name}={member.value}" for member in cls)])}
    # A protocol is met by users' own classes, so each of its methods is required of them.
    found = {path: _entry([*names, *bases], names if typing.Protocol in cls.__bases__ else ())}
    found |= {f"{path}.{name}()": _signature(m) for name in names if inspect.isroutine(m := getattr(cls, name, None))}
    private_fields = dataclasses.is_dataclass(cls) and dataclasses.fields(cls)[0].name.startswith("_")
    if inspect.isfunction(cls.__init__) and not private_fields and typing.Protocol not in cls.__bases__:
        found[f"{path}()"] = _signature(cls)
    return found


def _is_public(cls):
    return cls.__module__ == "builtins" or cls.__name__ in (*lexicon.__all__, *games.__all__)


def _signature(function):
    """`0:word` is an argument's place, `word=` its keyword, and `limit=5` its default."""
    offers, requires = [], []
    arguments = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, argument in enumerate(arguments):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            continue
        if argument.kind is not argument.KEYWORD_ONLY:
            offers.append(f"{place}:{argument.name}")
        if argument.kind is not argument.POSITIONAL_ONLY:
            offers.append(f"{argument.name}=")
        if argument.default is argument.empty:
            requires.append(argument.name)
        else:
            offers.append(f"{argument.name}={argument.default!r}")
    return _entry(offers, requires)


def command_surface():
    commands = re.findall(r"^    (\w+)", _help(), re.MULTILINE)
    found = {"$ lexicon": _entry([*commands, *_flags(_help())])}
    return found | {f"$ lexicon {command}": _entry(_flags(_help(command))) for command in commands}


def _help(*command):
    arguments = [sys.executable, "-m", "lexicon", *command, "--help"]
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True).stdout


def _flags(text):
    listed = re.findall(r"^  (-\S.*?)(?:  |$)", text, re.MULTILINE)
    return re.findall(r"(?:^|, )(--?[\w-]+)", ", ".join(listed))


def route_surface(openapi):
    found = {}
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {path}"
            parameters = {f"{each['in']}:{each['name']}": each.get("required") for each in route.get("parameters", ())}
            body = route.get("requestBody", {})
            needed = [*filter(parameters.get, parameters), *(["body"] if body.get("required") else [])]
            found[name] = _entry([*parameters, *route["responses"]], needed)
            if body:
                found |= _fields(f"{name} takes", body, openapi, is_request=True)
            for status, response in route["responses"].items():
                if status < "300":
                    found |= _fields(f"{name} gives", response, openapi, is_request=False)
    problem = {"content": {"": {"schema": openapi["components"]["schemas"]["Problem"]}}}
    return found | _fields("an error gives", problem, openapi, is_request=False)


def _fields(name, message, openapi, *, is_request):
    """One entry for each object within a body. The members of a union that share a place share an entry."""
    offers, required = {}, {}

    def walk(schema, place):
        if "$ref" in schema:
            schema = openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        for member in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
            walk(member, place)
        if "items" in schema:
            walk(schema["items"], f"{place}[]")
        for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
            offers.setdefault(place, []).append(f"={value}")
        if "properties" in schema:
            required.setdefault(place, []).append(set(schema.get("required", ())))
        for field, inner in schema.get("properties", {}).items():
            offers.setdefault(place, []).append(field)
            walk(inner, f"{place}.{field}")

    for content in message.get("content", {}).values():
        walk(content.get("schema", {}), "")
    return {
        f"{name} {place or '.'}": _entry(each, set.intersection(*required.get(place, [set()])) if is_request else ())
        for place, each in offers.items()
    }


def broken_promises(released, today):
    broken = []
    for name, then in released.items():
        if name not in today:
            broken.append(f"{name} is gone")
            continue
        broken += [f"{name} lost {part}" for part in then["offers"] if part not in today[name]["offers"]]
        broken += [f"{name} now requires {part}" for part in today[name]["requires"] if part not in then["requires"]]
    return broken
