"""Is a style or a client on record twice, or is there one like it?"""

from brain_contracts.chat import Content
from vinmake.briefings import duplicates
from vinmake.briefings.asked import Asked, QuestionParameters
from vinmake.cutmake.mentions import mentioned
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Asking, Workflow


@register_workflow
class FindDuplicates(Workflow[QuestionParameters]):
    name = "find-duplicates"
    description = "Find repeated or similar styles and clients"
    examples = (
        "is this style on record under another ref?",
        "which buyers have been entered more than once?",
        "show me earlier garments that are much like this one",
        "search our records for duplicates",
        "do two of our styles share one tech pack?",
    )
    parameters = QuestionParameters

    def run(self, params: QuestionParameters, ctx: Asking) -> list[Content]:
        db, language, asked = ctx.db, ctx.person.language, Asked.of(params)
        named, about = mentioned(db, asked.naming, asked.style_ref), asked.which("about")
        if named.certain:
            return duplicates.of_item(db, named.item_ids[0], language)
        if asked.style_ref:
            return duplicates.of_ref(db, asked.style_ref, language)
        if named.client_ids and "styles" not in about:
            return duplicates.among_clients(db, language, named.client_ids)
        if len(named.item_ids) == 1 and about != ["clients"]:
            return duplicates.of_item(db, named.item_ids[0], language)
        if named.client_ids or (named.item_ids and about != ["clients"]):
            return duplicates.among_styles(db, language, named.item_ids)
        if asked.proper_name:
            return list(duplicates.of_name(db, asked.proper_name, language))
        return [
            *(duplicates.among_styles(db, language) if about != ["clients"] else ()),
            *(duplicates.among_clients(db, language) if about != ["styles"] else ()),
        ]
