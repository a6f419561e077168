"""DeepOnto, from a file to each class's told parents in English: python edges.py ONTOLOGY"""

import sys

import deeponto

deeponto.init_jvm("8g")

from deeponto.onto import Ontology, OntologyVerbaliser  # noqa: E402

ontology = Ontology(sys.argv[1], reasoner_type="struct")
verbaliser = OntologyVerbaliser(ontology)
for iri, child in ontology.owl_classes.items():
    told = list(ontology.get_asserted_parents(child))
    for axiom in ontology.owl_onto.getEquivalentClassesAxioms(child):
        told.extend(axiom.getClassExpressions())
    for parent in {conjunct for expression in told for conjunct in expression.asConjunctSet()} - {child}:
        if not parent.isAnonymous():
            name = str(parent.getIRI())
            print(verbaliser.vocab.get(name, name), verbaliser.vocab.get(iri, iri), sep="\t")
        elif str(parent.getClassExpressionType()) == "ObjectSomeValuesFrom":
            print(verbaliser.verbalise_class_expression(parent).verbal, verbaliser.vocab.get(iri, iri), sep="\t")
