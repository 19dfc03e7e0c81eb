from vinmake.bom.categories import categories, every_garment, template_for
from vinmake.bom.terms import vocabulary
from vinmake.wording import catalogue


def test_every_process_has_a_name_to_print():
    names = {name for kind in vocabulary("processes")["processes"].values() for name in kind}
    assert {name for name in names if f"process_name.{name}" not in catalogue("en")} == set()


def test_every_material_that_a_template_adds_has_a_name_to_print():
    templates = [every_garment(), *map(template_for, categories())]
    names = {line.component for template in templates for line in template.lines.values()}
    names |= set(vocabulary("materials")["visible_parts"].values())
    assert {name for name in names if f"component_name.{name}" not in catalogue("en")} == set()
