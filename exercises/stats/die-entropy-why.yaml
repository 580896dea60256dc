title: Why the six-sided die has more entropy
file: answers.yaml
points: 2
prompt: |
  A fair six-sided die has an entropy of 2.585 bits, and a fair four-sided die has 2 bits.
  In a sentence or two: **why** is the six-sided die's entropy higher?
hints:
  - Entropy is the average surprise of a roll. What makes a roll surprising?
  - Compare the chance of one face on each die. On which would you rather have to guess the roll?
rubric:
  answer: >
    It has more equally likely outcomes, six rather than four, so each is less probable and
    there is more uncertainty about the roll.
  words:
    more: more, greater, higher, larger, bigger, extra, additional, increase, grow, rise, wider, broader, add
    less: less, fewer, lower, smaller, decrease, reduce, shrink, drop, narrower
    equal: equal, equally likely|probable, equiprobable, uniform, evenly, same probability|chance
    outcomes: |
      outcome, possibility, "side", "sides", face, option, choice, result, state, way, case, event
      alternative, possible value|number|roll|thing, thing|number|value ~ happen|land, sample space, support
    chance: probability, chance, likely, probable, likelihood, odds, p, prob
    doubt: |
      uncertainty, uncertain, unpredictable, unpredictability, surprise, surprisal, unsure, doubt, unexpected
    foresee: predict, guess, predictable, certain, certainty, sure, foresee, anticipate
    four: 4, d 4, 4 sided|side|face, 4 sided|side|face die|dice, tetrahedron
    six: 6, d 6, 6 sided|side|face, 6 sided|side|face die|dice, cube
    the_four: d 4, 4 sided, 4 sided|side|face die|dice, smaller die, tetrahedron
    the_six: d 6, 6 sided, 6 sided|side|face die|dice, bigger|larger die, cube
    against: than, compared, versus, vs, relative
  given: |
    die, dice, fair, roll, entropy, bit, 2.585, 2.58, 2.6, 2, sided, d, possible, different, distinct, single
    individual, particular, given, specific, average, formula, calculate, compute, function, code, =, lot
    amount, level, degree, measure
  never_skip: $more, $less
  need: any
  ideas:
    - idea: there are more equally likely outcomes
      says: |
        $more $outcomes, $more $equal $outcomes, $more number|amount|count|range|set $outcomes
        $more range|set $equal $outcomes, $more ~ "than" ~ 4 & log n
        $more "numbers"|"values" ~ land|come|choose|happen, $more $equal "numbers"|"values"
        number|amount|count $outcomes $more, number|amount|count $equal $outcomes $more
        $outcomes increase|grow, $more ~ number|count $equal $outcomes
        entropy grow|increase|rise|depend|scale|"goes up" ~ number ~ $outcomes, $the_four $less $outcomes
        $the_four $less $equal $outcomes, $the_four only $less $outcomes, $against $the_four $more $outcomes
        $less $outcomes ... $less ~ entropy|bit|$doubt, 6 ~ $outcomes ... $against|instead|not|only ~ 4
        6 $against|instead|not 4 ~ $outcomes, 6 $equal $outcomes ... 4, 6 $outcomes >|$more 4
        6 >|$more 4 ~ $outcomes, spread|split|divide|share|distribute ~ $more|thin|thinner|thinly|6
        $more spread, $more ~ question|guesses, $more "of them", $more bit ~ "which"
        $more $chance ~ guess wrong
        $more bit|information|info ~ encode|describe|specify|tell|identify|distinguish
        log ~ n|number ... grow|greater|increase|monotonic|bigger|larger|higher, $the_four ... $less $outcomes
        $the_four ... $less $equal $outcomes
        $less $outcomes "would" ~ (easier $foresee, $less $doubt), longer ~ describe|encode
        "more numbers", log ~ number $outcomes ... 6 $more 4
      wrong:
        - says: |
            $the_four $more $outcomes, $the_four $more $equal $outcomes, $less $outcomes
            $less $equal $outcomes, $less number $outcomes, same number $outcomes
          feedback: It is the six-sided die that has more outcomes.
        - says: |
            $more $outcomes ... $less ~ entropy|$doubt, $less $outcomes ... $more ~ entropy|$doubt
            $more $outcomes ... (easier, $more) $foresee
          feedback: More equally likely outcomes make a roll more uncertain, not less.
    - idea: each outcome is less likely, so a roll is more uncertain
      says: |
        $more $doubt, $more amount|level|degree $doubt, $doubt $more, $less $foresee, $more information|info
        harder|hard|difficult|tougher ~ $foresee|know|call|tell|pin, $more difficult ~ $foresee, $less $chance
        $chance $less, $chance ~ $foresee ~ $less, $more random, know less, $chance $outcomes $less, rarer
        $more unlikely|rare|improbable, 1 / 6 ... $against|instead|<|not|$less ~ 1 / 4, $the_four $less $doubt
        $the_four (easier, $more) $foresee, $the_four $outcomes $more $chance, $against $the_four $more $doubt
        $the_four ... $less $doubt
      wrong:
        - says: |
            $less $doubt, $doubt $less, $more $foresee, easier|easy ~ $foresee, $less random|information
            $against $the_four ... $less $doubt, $the_four $more $doubt, $the_four harder ~ $foresee
            $the_four $less $foresee, $the_four $more entropy|bit|random, $the_six $less entropy|bit
            $more peaked|concentrated|ordered
          feedback: Higher entropy means a roll is harder to predict, and the six-sided die's is.
        - says: |
            $outcomes|number $more likely|probable|probability|chance
            $more probability|chance $outcomes|number, probability|chance $outcomes "is" $more
            higher|greater|bigger|larger probability|chance, probability|chance higher|greater|bigger|larger
            1 / 6 $more|> 1 / 4
          feedback: Each face of the six-sided die is less likely, 1/6 against 1/4.
  wrong:
    - says: |
        $more|large|big|high "numbers"|"values"|"score"|"scores"|sum|total, "numbers"|"values" ~ $more
        $more "mean"|expectation|variance|deviation|(expected value)|(average value|roll|number|score)
        (expected value)|expectation|variance|"mean" ~ $more, ["average" $more], [$more "average"], 3.5, 21
        "go up to" 6, "goes up to" 6, sum ~ $outcomes, $more $doubt "than" 1|2|3|5, spread ~ "mean"
        "numbers"|"values" ~ $more spread|information, 6 bit
        $more "values"|"numbers" ~ $more information|$doubt, entropy "average"|expected value|number|roll
        pip|dot, maximum|max|top value|number, depend ~ previous|last
      feedback: Entropy depends only on the probabilities, not on the numbers painted on the faces.
    - says: |
        biased, unfair, loaded, uneven, unequal, skewed, not "fair"|$equal, $less "fair"|uniform|even|balanced
        "fairer", $more "fair"|uniform|balanced, some ~ $more|$less $chance|often
      feedback: Both dice are fair. What differs is how many outcomes share the probability.
    - says: |
        heavier, weigh, physically, shape, bounce, corner, edge, geometry, volume, surface, longer, tumble
        size die, heat, energy, thermodynamic, symmetric, material, $more size|mass
      feedback: Entropy here is about probabilities, not the die as an object.
    - says: |
        rounding, floating point, bug, natural log, nats, different ~ base|unit, base 6, coincidence, decimal
        odd|even|prime number, not power 2, "probabilities" sum|add ~ $more, sum|add|total ~ $more ~ 1
        $more total $chance, $more "rolls"|"times", linear, proportional, (each, every) ~ add 1|half ~ bit
        same entropy, entropy same|equal, should same|equal
      feedback: The difference is real, and comes from log2 of the number of equally likely outcomes.
    - says: |
        $more entropy|bit, entropy|bit|2.585 $more, 2.585 > 2, [$six >|$more $four], [6 bigger|larger|higher]
        [6 bigger|larger|higher number], $the_six, $the_four, how math|entropy|formula work, definition, log 6
        log 4, random
      feedback: That restates the result. Say what it is about the die that raises the entropy.
      harmless: true
  samples:
    right:
      - Six equally likely results instead of four, so it's harder to guess.
      - the 4-sided die has fewer outcomes
      - each face has a lower probabilty so more suprise
    wrong:
      - The 4-sided die has more outcomes.
      - Because the numbers on it are bigger.
      - The six-sided die has higher entropy.
