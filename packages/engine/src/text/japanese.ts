import type { Dictionary } from './english.ts';

/**
 * Japanese, model-translated.
 *
 * `line.*` are plain-form clauses that go before と, `to.*` are noun phrases that go before です, and `why.*` end a
 * sentence. There are no plural forms, so each wording has to suit a count of one too.
 */
export const japanese: Dictionary = {
  'level.easy': 'かんたん',
  'level.normal': 'ふつう',
  'level.medium': 'やや難しい',
  'level.hard': '難しい',
  'level.crazy': '難問',
  'level.fiendish': '超難問',
  'level.ungraded': '未判定',

  'rule.1': '島と島を、タテかヨコのまっすぐな橋でつなぎます。',
  'rule.2': '数字は、その島にかかる橋の本数です。',
  'rule.3': '2つの島の間にかけられる橋は2本までです。二重の橋は2本と数えます。',
  'rule.4': '橋は島を飛び越えられません。',
  'rule.5': '橋どうしは交差できません。',
  'rule.6': '最後に、すべての島がひとつながりになるようにします。',

  'technique.counting': '本数を数える',
  'technique.counting.about': 'ほかの方向で足りない分は、残る方向にかけます。ほかで足りている分は、かけられません。',
  'technique.crossing': '交差',
  'technique.crossing.about': '橋をかけると、それを横切る区間は使えなくなります。',
  'technique.pair-isolation': 'ペアの孤立',
  'technique.pair-isolation.about':
    '「1」どうしはつながず、「2」どうしは2本ではつなぎません。その2つだけで孤立するからです。',
  'technique.connectivity': 'ひとつながり',
  'technique.connectivity.about':
    '一部の島だけで完結させてはいけません。出口が1つしかないグループは、必ずそこに橋をかけます。',
  'technique.island-analysis': '場合分け',
  'technique.island-analysis.about':
    '1つの島について橋のかけ方をすべて挙げ、すぐに矛盾するものを除いて、残りの共通点を探します。',
  'technique.look-ahead': '先読み',
  'technique.look-ahead.about': 'ある区間の本数を仮に決めて先へ進めます。矛盾が出たら、その本数ではありません。',

  'name.island': '{row}行{col}列の「{clue}」',
  'name.across': '{row}行目（{from}〜{to}列）',
  'name.down': '{col}列目（{from}〜{to}行）',

  'line.none': '{line}には橋がかからない',
  'line.one': '{line}には橋がちょうど1本かかる',
  'line.two': '{line}には橋が2本かかる',
  'line.some': '{line}には橋が少なくとも1本かかる',
  'line.few': '{line}には橋が1本までしかかからない',
  'to.none': '{partner}への橋は0本',
  'to.one': '{partner}への橋はちょうど1本',
  'to.two': '{partner}への橋は2本',
  'to.some': '{partner}への橋は1本以上',
  'to.few': '{partner}への橋は1本以下',
  'list.and': '{first}、{second}',

  'step.all-doubles': '{island}は、使えるすべての方向に2本ずつ必要です。よって、{result}です。',
  'step.only-partner': '{island}がつながれる島は1つだけです。よって、{result}です。',
  'step.floor': '{island}は、ほかの方向には合計{count}本までしかかけられません。よって、{result}です。',
  'step.cap': '{island}は、ほかの方向にすでに{count}本かかっています。よって、{result}です。',
  'step.cap-alone': '{island}にかかる橋は全部で1本だけです。よって、{result}です。',
  'step.finished': '{island}の橋はもうそろっています。よって、{result}です。',
  'step.crossing': '{blocker}の橋が行く手をふさいでいるので、{result}とわかります。',
  'step.pair-ones': '「1」どうしをつなぐと孤立してしまうので、{result}とわかります。',
  'step.pair-twos': '「2」どうしを2本でつなぐと孤立してしまうので、{result}とわかります。',
  'step.seal': 'ここに橋をかけきると、{count}個の島だけで完結して孤立してしまうので、{result}とわかります。',
  'step.exit': '{island}を含むグループ（島{count}個）には出口が1つしかないので、{result}とわかります。',
  'step.island-analysis':
    '{island}の橋のかけ方は{ways}通りあり、うち{count}通りは成り立ちません。たとえば、{why}。よって、{result}です。',
  'step.look-ahead': '{supposed}と仮定すると、{count}手先で{why}。よって、{result}とわかります。',
  'step.look-ahead-at-once': '{supposed}と仮定すると、{why}。よって、{result}とわかります。',

  'why.over': '{island}の橋が多くなりすぎます',
  'why.short': '{island}の橋が足りなくなります',
  'why.crossed': '{first}の橋と{second}の橋が交差してしまいます',
  'why.sealed': '{island}を含むグループ（島{count}個）が孤立してしまいます',
  'why.sentence': '{why}。',

  'name.letter': '{letter}',
  'name.between': '{from}{to}間',
  'step.floor.plain': '{island}には{clue}本必要です。ほかの方向は{count}本までなので、{result}です。',
  'step.only-partner.plain': '{island}には{clue}本必要で、つながれる島は1つだけ。{result}です。',
  'step.all-doubles.plain': '{island}には{clue}本必要です。どの方向も2本ずつなので、{result}です。',
  'step.cap.plain': '{island}には{clue}本必要で、ほかに{count}本あります。{result}です。',
  'why.over.plain': '{island}は{clue}本のはずが、{count}本になってしまいます',
  'why.short.plain': '{island}には{clue}本必要なのに、{count}本しかかけられません',
  'frame.ways': '{island}の橋のかけ方は{count}通りです。順に試しましょう。',
  'frame.way-fails': '{number}通り目は不可：{why}。',
  'frame.way-works': '{number}通り目は、まだありえます。',
  'frame.ways-agree': '残ったどのかけ方でも、{island}から{result}です。',
  'frame.suppose': '{supposed}と仮定します。',
  'frame.suppose-fails': '{supposed}と、{why}。',
  'frame.refuted': 'これは矛盾なので、{result}とわかります。',
};
