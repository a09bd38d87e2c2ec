history-title-member = { $name } 님의 경기
history-title-server = 이곳의 경기
history-empty-member = **{ $name }** 님은 아직 여기서 마친 경기가 없어요.
history-empty-server = 아직 여기서 경기를 마친 사람이 없어요. `/help` 명령어로 시작해 보세요.
history-empty-page = 더 오래된 경기는 없어요.
history-won = 승리
history-lost = 패배
history-undecided = 승자 없이 종료, { $names } 패배 처리
history-open = 경기 보기
button-newer = 최근
button-older = 과거
button-my-matches = 내 경기
button-server-matches = 전체

history-in-progress = 아직 진행 중인 경기예요. 끝난 판은 여기서 볼 수 있고, 기록 파일과 시드는 경기가 끝나면 공개돼요.
history-no-deals = 끝난 판이 없어요.
history-scores = 각 판이 끝난 뒤의 점수:
history-choose-deal = 한 판씩 다시 보기
history-earlier-deals = 이전 판들…
history-later-deals = 이후 판들…
button-download = 기록 받기
history-record =
    { "**" }경기 기록 파일**에는 모든 카드와 플레이가 담겨 있어요. 패가 공정했는지 확인하려면 `fourhand replay { $file }` 명령을 실행하고, 아래 해시를 시작 전에 테이블에 표시된 해시와 비교하세요:
    `{ $hash }`

history-step-menu = 바로 가기
history-hands = 모두의 패
history-bids = 패와 비드
history-trick = { $number }번째 트릭
history-round = { $number }라운드
history-score = 점수
history-exchanged = { $first } 님과 { $second } 님이 두 장을 교환했어요. 교환한 뒤의 패예요.
history-redealt = { $name } 님이 재분배를 요청했어요. 다시 받은 패예요.
history-trick-taken = { $leader } 선, **{ $taker }** 획득.
history-cards-left = 남은 패:
button-whole-match = 경기 전체
button-next-deal = 다음 판

refused-no-history = 그 테이블에는 다시 볼 경기가 없어요. `/history` 명령어로 볼 수 있는 경기를 확인하세요.
refused-deal-not-finished = 끝까지 진행되지 않은 판이에요. 경기 메뉴에서 다른 판을 고르세요.
refused-record-not-ready = 기록 파일에는 셔플 결과가 드러나서 경기가 끝나야 받을 수 있어요. 그때 다시 해 보세요.

command-history = 지난 경기를 트릭별로 다시 보고 기록 파일을 받아요
option-history-member = 경기를 볼 멤버 (기본값: 나)
