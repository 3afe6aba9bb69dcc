"""Programs made up by chance from the statements that every beginner uses, so that no two are related."""

NAMES = ("total", "roll", "score", "turn", "count", "die")
STATEMENTS = {
    ".java": (
        "{a} = {b} + {c};",
        "{a} += {b};",
        "{a} = 0;",
        "{a} = random.nextInt(6) + 1;",
        "{a} = input.nextInt();",
        'System.out.println("You now have " + {a});',
        'System.out.println("It is your turn.");',
    ),
    ".py": (
        "{a} = {b} + {c}",
        "{a} += {b}",
        "{a} = 0",
        "{a} = random.randint(1, 6)",
        '{a} = int(input("How many? "))',
        'print(f"You now have {{{a}}}")',
        'print("It is your turn.")',
    ),
}


def _block(chance, suffix, depth):
    lines = []
    for _ in range(chance.randint(2, 5)):
        a, b, c = chance.sample(NAMES, 3)
        if depth < 2 and chance.random() < 0.3:
            test = f"{a} {chance.choice(['<', '>=', '=='])} {chance.choice([b, 1, 20, 100])}"
            lines += _nested(
                f"{chance.choice(['if', 'while'])} ({test})", _block(chance, suffix, depth + 1), suffix
            )
        else:
            lines.append(chance.choice(STATEMENTS[suffix]).format(a=a, b=b, c=c))
    return lines


def _nested(head, lines, suffix):
    body = [f"    {line}" for line in lines]
    return [f"{head}:", *body] if suffix == ".py" else [f"{head} {{", *body, "}"]


def stranger(chance, suffix=".java"):
    lines = []
    for number in range(chance.randint(4, 7)):
        if suffix == ".py":
            head = f"def part{number}({', '.join(NAMES)})"
        else:
            head = f"static void part{number}(int {', int '.join(NAMES)})"
        lines += _nested(head, _block(chance, suffix, 0), suffix)
    lines = ["import random", *lines] if suffix == ".py" else _nested("public class Game", lines, suffix)
    return "\n".join(lines) + "\n"
