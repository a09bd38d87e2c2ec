## The command

command-challenge = 친구들과 같은 패로 아무 때나 플레이하고 비교해요
option-challenge-game = 게임 종류
option-challenge-opponent = 도전할 한 사람 (기본: 여기 있는 누구나 참가)
option-challenge-deals = 판 수 (기본: 스페이드 4, 하자리 8)
option-challenge-days = 열어 둘 날 수 (기본: 2)

## Its message

challenge-title = 챌린지: { $game }
challenge-duel = { "**" }{ $name }** 님이 { $opponent } 님에게 도전해요.
challenge-open = 여기 있는 누구나 참가할 수 있어요.
challenge-how = 모두 같은 패, 같은 고수와 { $count }판을 해요. 아무 때나 혼자 플레이하고, 기회는 한 번이에요.
challenge-rules = { $rules }. 누적 점수나 제한 시간이 필요한 규칙은 빠져요. 레이팅에 반영되지 않아요.
challenge-finished = 완료: { $names }
challenge-playing = 진행 중: { $names }
challenge-reminder = { $mentions } { $when } 마감되는 챌린지에 남은 판이 있어요. 끝내지 않은 판은 꼴찌가 돼요.
button-challenge-decline = 거절

## A deal

challenge-no-clock = 제한 시간 없음: 아무 때나 이어서
challenge-result = 내 결과: **{ $result }**
challenge-result-about = 우리 점수에서 상대 점수를 빼고, 초과 트릭 벌점은 바로 반영
challenge-expert = 고수: { $result }
challenge-unfinished = 미완료
challenge-gist = { $kind ->
    [made] { $count } 비드 성공
    [set] { $count } 비드 실패
    [nil-kept] 닐 성공
    [nil-broken] 닐 실패
    [blind-nil-kept] 블라인드 닐 성공
    [blind-nil-broken] 블라인드 닐 실패
   *[rounds] 4라운드 중 { $count }승
}

## Results

challenge-won = { $name } 승리
challenge-drawn = 무승부
challenge-on-totals = 이긴 판 수가 같아 합계로 결정: { $first } 대 { $second }
challenge-uncontested = 승자 없음: 한 판이라도 끝낸 사람이 두 명이 안 돼요.
challenge-declined = { $name } 님이 거절했어요.
challenge-swing = 가장 큰 차이: { $number }번째 판
challenge-so-far = 나만큼 플레이한 사람들의 중간 순위:
challenge-waiting = 아직 여기까지 온 사람이 없어요.
challenge-scoring = 판마다 이긴 사람 한 명당 1점, 동점은 ½점이에요. 같으면 합계로 가려요.
menu-challenge-deal = 판 살펴보기

## Compare

button-compare = 비교
menu-challenge-compare = 비교할 사람…
challenge-parted = 처음 갈린 곳: { $step }
challenge-alike = 모든 선택이 같았어요.
challenge-bids = 비드
challenge-own-first = 본인부터 차례대로

## /stats

stats-challenges-won = 챌린지 승리: { $total }번 중 **{ $won }**번
stats-against = { $name } 상대 전적: { $score }

## Refusals

refused-challenge-opponent = 다른 사람을 상대로 고르거나, 상대 없이 `/challenge` 명령어를 써서 누구나 참가하게 해 보세요.
refused-challenge-already = 이미 열린 챌린지가 있어요: { $link }
refused-challenge-too-many = 여기에 열어 둔 챌린지가 최대인 { $most }개예요. 하나가 끝나면 새로 만들어 보세요.
refused-challenge-full = 이 챌린지는 최대인 { $most }명이 찼어요. `/challenge` 명령어로 새로 만들어 보세요.
refused-challenge-not-yours = 다른 두 사람의 챌린지예요. `/challenge` 명령어로 직접 만들어 보세요.
refused-challenge-no-decline = 도전받은 사람만, 첫 판을 시작하기 전에만 거절할 수 있어요.
refused-challenge-erased = 데이터를 지우기 전에 이 챌린지에 참가했고, 기회는 한 번이에요. `/challenge` 명령어로 새 패를 받아 보세요.
refused-challenge-spoiler = 그 판을 플레이했거나 챌린지가 마감되면 결과가 보여요.
