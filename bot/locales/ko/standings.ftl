leaderboard-title = { $game } 순위표
leaderboard-empty = 아직 여기서 경기를 마친 사람이 없어요. `/{ $game } start` 명령어로 첫 주인공이 되어 보세요. 빈자리는 컴퓨터가 채우고, 그 경기도 전적에 들어가요.
leaderboard-empty-period = 이 기간에 끝난 경기가 없어요. 아래에서 다른 기간을 고르거나 `/{ $game } start` 명령어로 시작하세요.
leaderboard-empty-people = 이 기간에 사람 넷이 마친 경기가 없어요. `/{ $game } start` 입력 후 친구 세 명에게 **참가**를 눌러 달라고 하세요.
leaderboard-empty-partners = 이 기간에 사람 둘이 파트너로 마친 경기가 없어요. `/{ $game } start` 입력 후 친구를 같은 팀으로 부르세요.
leaderboard-record = { $matches }전 · { $wins }승 · { $rate }%
leaderboard-own = **{ $name }** 님은 { $place }위예요
leaderboard-own-pair = **{ $name }** 님의 최고 콤비는 { $place }위예요
leaderboard-unplaced = **{ $name }** 님, 한 경기만 마치면 순위에 올라요: `/{ $game } start`
leaderboard-not-listed = **{ $name }** 님은 이 순위표에 없어요.
leaderboard-provisional = ? 표시는 { $count }경기 미만으로 계산한 임시 레이팅이에요.
leaderboard-own-ratings = 이 순위표에 해당하는 경기만으로 계산한 레이팅이에요.
leaderboard-order = 순위 기준
leaderboard-period = 기간
order-rating = 레이팅순
order-wins = 승수순
order-partners = 콤비 순위
period-all = 전체 기간
period-month = 이번 달
period-season = 시즌 { $number }
period-this-season = 이번 시즌
company-people = 사람 넷의 경기만
button-people-only = 사람끼리만
button-all-matches = 모든 경기
rating-none = 레이팅 없음
page-of = { $page }/{ $pages } 페이지
refused-no-partnerships = { $game }에는 파트너가 없어요. 다른 기준이나 다른 게임을 고르세요.
refused-no-such-season = 여기는 시즌 { $current } 진행 중이에요. 1부터 { $current }까지 중에서 고르세요.

season-question =
    ### 시즌 { $next } 시작할까요?
    모든 게임의 레이팅이 { $rating }점으로 돌아가고 순위표는 비워져요.
    시즌 { $current } 순위는 `/leaderboard`에 남고, 통산 전적과 통계, 경기 기록도 그대로예요. 진행 중인 경기는 끝나는 시점의 시즌에 들어가요.
    되돌릴 수 없어요.
button-start-season = 시즌 { $number } 시작
button-keep-season = 시즌 { $number } 유지
season-kept = 바뀐 것은 없어요. 그대로 시즌 { $number } 진행 중이에요.
season-confirmed = 새 시즌을 시작했어요: 시즌 { $number }
season-announcement = 🎉 **시즌 { $number } 개막!** 모두 같은 출발선에서 시작해요. 지난 시즌 순위는 `/leaderboard`에서 볼 수 있어요.
refused-season-needs-manager = 시즌을 시작하려면 **서버 관리하기** 권한이 필요해요. 권한이 있는 분께 부탁하세요.
button-give-role = 역할 다시 주기
refused-role-needs-manager = 챔피언 역할을 주려면 **서버 관리하기** 권한이 필요해요. 권한이 있는 분께 부탁하세요.
refused-no-role-to-give = 그 시즌에는 줄 역할이 없어요. 이후 우승자에게 넘어갔거나 `/settings`에서 고른 역할이 없어요.
refused-season-moved-on = 이 서버는 이미 시즌 { $current } 진행 중이에요. 또 새로 시작하려면 `/season` 명령어를 다시 쓰세요.

stats-title = { $name } 님의 { $game } 전적
stats-empty = **{ $name }** 님은 여기서 마친 { $title } 경기가 없어요. `/{ $game } start` 명령어로 시작해 보세요.
stats-rating = 레이팅 **{ $rating }** · 이곳 { $place }위
stats-rating-in-season = 레이팅 **{ $rating }** · 시즌 { $season }에서 { $place }위
stats-unrated = 아직 레이팅이 없어요. 처음부터 힌트 없이 플레이했고 한 판 이상 끝난 승리만 반영돼요.
stats-trend = 레이팅 반영 { $count }경기: { $first } → { $last }, 최고 { $best }
stats-winning-streak = 🔥 최근 { $count }경기 승리
stats-losing-streak = 최근 { $count }경기 패배
stats-best-streak = 최다 연승: **{ $count }**
stats-best-partner = 최고의 파트너: **{ $name }**
stat-contracts-made = 계약 성공률: **{ $percent }%** ({ $total }번 중 { $amount }번)
stat-nils-kept = 닐 성공률: **{ $percent }%** ({ $total }번 중 { $amount }번)
stat-bags-a-deal = 판당 백: **{ NUMBER($rate, maximumFractionDigits: 1) }**
stat-points-a-deal = 판당 점수: **{ NUMBER($rate, maximumFractionDigits: 0) }**
stat-troys = 트리플: { $total }판에서 **{ $amount }번**
stat-nils-kept-none = 닐 성공률: 아직 시도 없음
button-history = 경기 기록
button-leaderboard = 순위표

command-stats = 멤버의 레이팅, 전적, 플레이 스타일
command-season = 지난 시즌 순위를 남기고 새 시즌을 시작해요 (서버 관리하기 권한 필요)
option-leaderboard-view = 순위 기준 (기본값: 레이팅)
option-leaderboard-period = 집계할 기간 (기본값: 이번 시즌)
option-leaderboard-season = 보고 싶은 지난 시즌의 번호
option-leaderboard-people = 사람 넷이 한 경기만 집계
option-stats-member = 통계를 볼 멤버 (기본값: 나)
option-stats-game = 게임 (기본값: 가장 많이 한 게임)
stats-unrated-in-season = 시즌 { $season } 레이팅이 아직 없어요.
stats-last-place = 지난 경기: { $place }
