import json
from pathlib import Path
from typing import Annotated

import typer

from brain_contracts.messages import BrainError, say
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

WithKey = Annotated[
    bool, typer.Option("--with-key", help="Include the key to mailbox passwords and model keys.")
]
Replace = Annotated[bool, typer.Option("--replace", help="Discard what this home's database holds now.")]
NothingSent = Annotated[
    bool,
    typer.Option("--nothing-sent-since", help="Brain was stopped before the backup, and has not run since."),
]
AsJson = Annotated[bool, typer.Option("--json", help="One object a line.")]


def backup(file: Path, with_key: WithKey = False) -> None:
    """Save the database and the stored files in one zip. Brain may keep running."""
    from vinmake import bootstrap
    from vinmake.runtime.config import load_config
    from vinmake.upkeep.backup import back_up

    home = home_folder()
    # Saved as it is, since a backup is what people make just before an upgrade.
    with bootstrap.open_brain(home, load_config(home), migrates=False) as services:
        manifest = back_up(services, file, with_key)
    print(render(say("backup.saved", file=file, count=len(manifest.files))))
    if manifest.key_proof:
        key = services.models.secrets.key_file
        print(render(say("backup.key_inside") if with_key else say("backup.key_apart", file=key)))
    if manifest.lost_files:
        raise BrainError(
            say("backup.lost_files", count=len(manifest.lost_files), first=manifest.lost_files[0])
        )


def restore(file: Path, replace: Replace = False, nothing_sent_since: NothingSent = False) -> None:
    """Bring a backup into this home, while Brain is stopped."""
    from vinmake.runtime.config import load_config
    from vinmake.upkeep import restore as restoring
    from vinmake.upkeep.opening import open_for_upkeep

    home = home_folder()
    with (
        restoring.checked_backup(file) as (archive, manifest),
        open_for_upkeep(home, load_config(home)) as services,
    ):
        restoring.restore(services, archive, manifest, replace, may_have_sent=not nothing_sent_since)
        key = restoring.restore_key(archive, manifest, services.models.secrets)
    made_at = f"{manifest.made_at.astimezone():%Y-%m-%d %H:%M}"
    print(render(say("backup.restored", when=made_at, count=len(manifest.files))))
    if key != "unneeded":
        print(render(say(f"backup.key_{key}", file=services.models.secrets.key_file)))
    if not nothing_sent_since:
        print(render(say("backup.mail_is_held")))


def doctor(as_json: AsJson = False) -> None:
    """Check the programs, database, files, mailboxes and model, and say how to mend each fault."""
    from vinmake.upkeep.doctor import examine

    verdicts = set()
    for check in examine(home_folder()):
        verdicts.add(check.verdict)
        words = " ".join(render(check.message).split())
        row = {"part": check.part, "verdict": check.verdict, "code": check.message.code, "text": words}
        print(
            json.dumps(row, ensure_ascii=False) if as_json else f"{check.verdict:8} {check.part:10} {words}",
            flush=True,
        )
    if "fault" in verdicts:
        raise typer.Exit(1)
