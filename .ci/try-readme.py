"""Runs the README's examples against an installed Lexicon: try-readme.py README SERVER_URL LEXICON_COMMAND…"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

readme, url, *lexicon = sys.argv[1:]
text = Path(readme).read_text("utf-8").replace("http://127.0.0.1:8000", url)
sys.path[0] = os.getcwd()  # as for a user who starts Python here

commands = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
for command, shown in commands:
    program, *arguments = shlex.split(command)
    start = lexicon if program == "lexicon" else [program]
    done = subprocess.run([*start, *arguments], env=os.environ | {"PYTHONUTF8": "1"}, capture_output=True, check=False)
    printed = done.stdout.decode().strip()
    if not (printed and doctest.OutputChecker().check_output(shown.strip(), printed, doctest.ELLIPSIS)):
        sys.exit(f"$ {command}\n{printed}\n{done.stderr.decode()}\nThe README shows:\n{shown}")

examples = doctest.DocTestParser().get_doctest(re.sub(r"(?m)^```.*", "", text), {}, "README", readme, 0)
result = doctest.DocTestRunner().run(examples)
print(f"README: {len(commands)} commands ran as shown, and {result.failed} of {result.attempted} Python lines failed.")
sys.exit(bool(result.failed or not commands or not result.attempted))
