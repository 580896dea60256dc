title: What overconfidence costs
file: answers.yaml
points: 2
prompt: |
  Model A says `[0.5, 0.5]`, and the right answer is at position 0: its cross-entropy is 0.6931.
  Model B says `[0.99, 0.01]`, and the right answer is at position 1: its cross-entropy is 4.6052.

  In a sentence or two: what does this show about how cross-entropy treats a model's predictions?
hints:
  - Describe each model in two words. How sure was it, and was it right?
  - What would B's loss have been if position 0 had been right? So is it being sure that costs so much?
rubric:
  answer: >
    Confident wrong answers are punished most: being sure and wrong costs far more than being unsure.
  words:
    confident: |
      confident, confidence, sure, certain, certainty, convinced, bold, boldly, cocky, arrogant, conviction
      99, 0.99, high probability, "surer", "bet on", commit, bet ~ big|everything|heavily|hard|farm, "all in"
      strongly believe, strong ~ belief, ("all", "most", "everything") ~ mass|probability|weight|eggs|money
      extreme prediction|probability
    overconfident: |
      overconfident, overconfidence, over confident|confidence, "too" $confident
      misplaced|false|unjustified|unwarranted|unearned $confident
    unsure: |
      unsure, uncertain, uncertainty, hedge, cautious, caution, hesitant, hesitate, undecided, humble
      humility, 50 / 50, 50 50, fifty fifty, coin flip|toss, not|less|low $confident, unconfident, doubt
      "guessing", indecision, not know, fence, modest, honest, play safe, ignorance
    wrong: |
      wrong, incorrect, mistake, mistaken, error, miss, wrongly, "false", not right|correct
      bad prediction|guess, fail
    right: right, correct, "true", actual, real, truth, target, "actually"|"really" happen|occur
    sure_and_wrong: |
      $overconfident, $confident ~ $wrong, $wrong ~ $confident
      $wrong "but"|"yet"|"while"|"although" ~ $confident, $confident ... "and"|"but"|"yet"|"while" ~ $wrong
      $confident ... turn|"was" $wrong
    starved: |
      (low, tiny, small, little, less, lower, smaller, 0, 0.01, 1 %, not "probability"|chance) ~ $right
      $right ~ (0, 0.01, 1 %, tiny, small, low, lower, smaller, unlikely), rule "out" ~ $right
      $right not "probability"|chance
    loss: loss, penalty, cost, punishment, price, entropy, surprise, ln, log, ce, hit
    big: |
      big, bigger, biggest, large, larger, largest, high, higher, highest, huge, heavy, heavier, massive
      enormous, more, most, greater, severe, harsh, harsher, steep, steeper, hard, harder, hardest, heavily
      extra, infinite, infinity, giant, strong, stronger, disproportionate, unbounded, "a lot"
    small: |
      small, smaller, smallest, low, lower, lowest, less, least, little, light, lighter, mild, tiny, fewer
      barely
    soars: |
      explode, blow, skyrocket, soar, shoot, spike, grow, increase, rise, climb, jump, magnify, amplify
      "goes up", dominate
    hurts: |
      hit $big, "paid", punish, penalize, hurt, "costs"|"cost"|costly, expensive, worse, worst, hammer, hate
      discourage, pay, $big $loss, $loss ~ $big, $loss ~ $soars, $soars $loss, dangerous, "bad", terrible
      disaster, catastrophic, destroy, wreck, slam, crush, kill, brutal, unforgiving, harsh, harsher, tougher
      suffer, dislike, not "like", "loses", lose $big, risky, punish $big
    spared: |
      reward, encourage, better, best, prefer, favor, favour, cheaper, safer, cheap, forgive, pay "off", free
      $small $loss, $loss $small, punish|penalize|cost|hurt $small, $small punish|penalize|"bad"|costly
    over: '"than", >, instead, "over", compared'
  given: |
    model, prediction, predict, cross, show, b, case, example, probability, function, class, label, output, =
    0.6931, 0.693, 0.69, 4.6052, 4.605, 4.61, 4.6, 0.5, word, token, option, %, assign, put, answer, p, nearly
    almost, merely, only, highly, super, extremely, totally, completely, something, someone, always
  never_skip: less, fewer, forgiving
  ideas:
    - idea: confident wrong answers are punished most
      says: |
        $sure_and_wrong & $hurts, $starved & $hurts, $spared ~ $unsure ... $over|"to" ~ $sure_and_wrong
        $unsure ... $spared ... $over ~ $sure_and_wrong, $unsure ~ beat ~ $sure_and_wrong
        $loss ... $big "when"|"if" ~ $sure_and_wrong, $unsure ~ $spared $over "being" $sure_and_wrong
        $hurts ~ $confident ... "when"|"if" ~ $wrong, $confident ~ $hurts ... "when"|"if" ~ $wrong
        $wrong ... $hurts ... "when"|"if"|more ~ $confident, $wrong ... more $confident ... $hurts
        $sure_and_wrong ... $hurts ... $over ~ $unsure, $hurts ~ $sure_and_wrong ~ $over ~ $unsure
        not $hurts ~ $unsure ~ "as" ~ $sure_and_wrong, $unsure not $hurts ~ "as" ~ $sure_and_wrong
        $unsure ~ $spared ... $sure_and_wrong ... $hurts, $sure_and_wrong ... $hurts ... $unsure ~ $spared
        $sure_and_wrong $hurts $big, $confident ~ $spared ~ $right ... $hurts
        $confident ~ $spared ~ $right & $wrong ~ $hurts, "how" $confident $wrong & $loss
        $sure_and_wrong ~ $hurts ~ $over ~ $wrong ~ $unsure, $loss ~ $wrong ~ $soars ~ $confident
        $wrong ~ $hurts "with" $confident, not $overconfident ... $hurts
        $confident ~ good ~ $right ... $wrong ~ $hurts, $confident ... "unless" $right ... $hurts
        not $wrong same|equal ... $confident ~ $hurts
        not $confident ... "when"|"if" ~ $wrong, ["better" $unsure]
      wrong:
        - says: |
            $sure_and_wrong $spared, $spared $sure_and_wrong, reward|encourage|prefer|favor|favour $confident
            $confident $spared, $sure_and_wrong "fine"|"ok"|"okay"|good|acceptable|harmless
            punish|penalize "is" $unsure, $confident win, $sure_and_wrong reduce|decrease|ignore
            [$loss $big "when" $right], b more accurate|right|correct, $confident ... $small $loss "always"
            $wrong classes|"probabilities" only, $unsure $hurts $big, $unsure $big $loss, $unsure worse|worst
            $hurts $unsure $big, $unsure ~ $hurts ~ $over ~ $sure_and_wrong|$confident
            $hurts $unsure ~ $over ~ $sure_and_wrong|$confident, $spared ~ $sure_and_wrong ~ $over ~ $unsure
            $sure_and_wrong $spared ~ $over ~ $unsure, $hurts $sure_and_wrong $small, b $spared
            "a" $big $loss "than" b, $big $loss better|good, $hurts ~ "than" $confident $wrong
            $hurts ~ "than" $overconfident, good ~ $confident ~ $wrong, $loss $unsure $big
            $big|high probability $right ~ $big $loss, $small probability $wrong ~ $hurts
            $sure_and_wrong not $hurts, not $hurts $sure_and_wrong, more $confident ... $small $loss
            $starved $spared, $starved ... "the" $small $loss, less $confident $wrong ... $hurts
          feedback: It is the other way round. The unsure model pays 0.69, the confident wrong one 4.61.
        - says: |
            same|equal|equally|identical ~ $loss|punish|penalize
            $loss|punish|penalize|treat ~ same|equal|equally
            $confident not matter|affect|count|change|difference|effect, not care|depend|matter ~ $confident
            regardless|independent|"how" $confident ... same|equal, regardless ~ $confident
            $confident irrelevant, only ~ (care, matter, count, check, look, depend) ~ "whether"|"if"|accuracy
            ignore $confident, linear, linearly, proportional, count "mistakes"|"errors", capped, bounded
            equally "bad"
          feedback: >-
            The loss is -ln of the right answer's probability, so how sure the model was matters a great deal.
        - says: |
            $confident "always" $hurts, "always" $hurts $confident, $confident $hurts "always"
            $hurts ... "even" "when"|"if" $right, $hurts ... "whether" ~ $right, $confident $right $hurts $big
            $hurts $confident $right, should|must not $confident, "always" ~ $unsure, $unsure "always" $spared
            "any"|"all" $confident $hurts, $right "or" $wrong, $wrong "or" $right
          feedback: Being confident and right costs almost nothing. It is confident and wrong that is expensive.
        - says: overflow, underflow, bug, broken, unstable, overfit, not sum|add 1, rounding
          feedback: >-
            Both losses are as they should be. Compare how sure each model was, and whether it was right.
  wrong:
    - says: |
        [$wrong $hurts], [$hurts $wrong], [$wrong $hurts $big], [$wrong ~ $hurts ~ "than" $right], [b $hurts]
        [b $hurts $big], [$confident $hurts], [$hurts $confident], [$confident $hurts $big], [b], [$spared]
        [$hurts], measure ~ $wrong|difference|distance|good|accuracy|error, negative|minus log, $loss
        sum|add 1
      feedback: >-
        Say what kind of prediction is punished most. Both how sure it is and whether it is right matter.
      harmless: true
  samples:
    right:
      - Being confidently wrong is much worse than being unsure.
      - it penalises overconfident mistakes heavily
      - A tiny probability on the right answer makes the loss explode.
    wrong:
      - Being unsure is punished more than being confidently wrong.
      - All wrong answers cost the same.
      - B has the bigger loss.
