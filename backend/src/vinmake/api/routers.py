from vinmake.api import (
    cards,
    catalogue,
    chat,
    events,
    exports,
    files,
    lookups,
    mailboxes,
    mails,
    models,
    negotiation,
    past_work,
    people,
    price_imports,
    rfqs,
    sourcing,
    standing_rates,
    web,
    workflows,
)

ROUTERS = [
    module.router
    for module in (
        cards,
        catalogue,
        chat,
        events,
        exports,
        files,
        lookups,
        mailboxes,
        mails,
        models,
        negotiation,
        past_work,
        people,
        price_imports,
        rfqs,
        sourcing,
        standing_rates,
        workflows,
        web,
    )
]
"""The routes that every host serves."""
