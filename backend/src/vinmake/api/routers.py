from vinmake.api import cards, chat, events, files, lookups, mails, people, rfqs, web, workflows

ROUTERS = [
    module.router for module in (cards, chat, events, files, lookups, mails, people, rfqs, workflows, web)
]
"""The routes that every host serves."""
