// The linter's rule that code asks a ruleset what to do, and never tests which one it is.

/** Matches `ruleset`, `sheet.ruleset`, `ruleset.id` and `rulesetOf(campaign).id`. */
const RULESET = /(?:^|\.)ruleset$|\bruleset(?:Of\(.*\))?\??\.id$/;

function create(context) {
  const isRuleset = (node) => RULESET.test(context.sourceCode.getText(node));
  const report = (node) =>
    context.report({ node, message: 'Ask the ruleset, or look it up in a Record<RulesetId, …>.' });
  return {
    BinaryExpression(node) {
      const sides = [node.left, node.right];
      if (sides.some(({ type }) => type === 'Literal') && sides.some(isRuleset)) report(node);
    },
    SwitchStatement(node) {
      if (isRuleset(node.discriminant)) report(node.discriminant);
    },
  };
}

export default { meta: { name: 'rulesets' }, rules: { asked: { create } } };
