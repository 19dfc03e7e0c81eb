"""The system account that Postgres runs as. It refuses to run as root."""

import os
import pwd
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from .errors import ToolchainError
from .folders import is_root


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    gid: int

    def run(
        self,
        command: Sequence[str | Path],
        *,
        variables: Mapping[str, str] | None = None,
        output: IO[bytes] | int = subprocess.DEVNULL,
        given: bytes = b"",
        inherit: Sequence[int] = (),
    ) -> bool:
        """Whether the command succeeded. It gets a session of its own, out of reach of Ctrl-C."""
        finished = subprocess.run(
            command,
            input=given,
            stdout=output,
            stderr=output,
            env={"PATH": os.defpath, **(variables or {})},
            cwd="/",
            user=self.uid if is_root() else None,
            group=self.gid if is_root() else None,
            extra_groups=[] if is_root() else None,
            pass_fds=inherit,
            start_new_session=True,
        )
        return finished.returncode == 0

    def take(self, folder: Path) -> None:
        """Make a folder this account's, and shut everyone else out."""
        folder.chmod(0o700)
        if is_root() and folder.stat().st_uid != self.uid:
            for path in [*folder.rglob("*"), folder]:
                os.lchown(path, self.uid, self.gid)

    def check_way_to(self, folder: Path) -> None:
        for step in [*reversed(folder.parents), folder]:
            if not self.run(["test", "-x", step]):
                raise ToolchainError(
                    f"Postgres runs as {self.name}, who may not enter {step}: "
                    f"run `chmod o+x {shlex.quote(str(step))}`, or keep BRAIN_HOME and BRAIN_CACHE elsewhere."
                )


def account_for(folder: Path) -> Account:
    """The owner of the database's folder, or `nobody` in place of root."""
    owner = folder.stat().st_uid
    if not is_root() and owner != os.geteuid():
        raise ToolchainError(f"{folder} belongs to another user: run Brain as that user, or set BRAIN_HOME.")
    try:
        entry = pwd.getpwuid(owner) if owner else pwd.getpwnam("nobody")
    except KeyError as error:
        raise ToolchainError(
            f"Postgres must run as the user {owner or 'nobody'}, who is not in /etc/passwd: add that user."
        ) from error
    return Account(entry.pw_name, entry.pw_uid, entry.pw_gid)
