from vinmake.api import (
    cards,
    chat,
    events,
    files,
    lookups,
    mailboxes,
    mails,
    models,
    people,
    rfqs,
    web,
    workflows,
)

ROUTERS = [
    module.router
    for module in (
        cards,
        chat,
        events,
        files,
        lookups,
        mailboxes,
        mails,
        models,
        people,
        rfqs,
        workflows,
        web,
    )
]
"""The routes that every host serves."""
