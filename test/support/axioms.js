export const declare = (iri) => ({ type: 'Declaration', entity: { kind: 'Class', iri } });
export const annotate = (subject, property, value) => ({
  type: 'AnnotationAssertion',
  subject,
  property,
  value: { value },
});
export const link = (subClass, superClass) => ({ type: 'SubClassOf', subClass, superClass });
