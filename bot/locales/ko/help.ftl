help-title = ### Fourhand
help-body =
    { "**" }플레이 방법**
    1. 테이블을 여세요. 친구는 **참가**를 누르면 되고, 빈자리는 컴퓨터가 채워요.
    2. **시작**을 누르세요. 나만 볼 수 있는 메시지로 패가 와요.
    3. 그 메시지의 버튼으로 플레이하세요. 메시지를 놓쳤다면 게임판에서 **내 패**를 누르세요.
help-commands =
    `/challenge` 같은 패로 아무 때나
    `/daily` 모두가 하는 하루 한 판
    `/leaderboard` `/stats` `/history`
    `/learn` `/tables` `/notify` `/event`
    `/preferences` 언어와 화면
    `/settings` `/season` 관리자용
    `/privacy` 내 데이터
    게임마다 `rules`, `table`, `leave`, `stop` 명령어도 있어요.
button-rules = 전체 규칙
table-rules =
    { "**" }제한 시간.** 시간을 넘기면 그 차례는 컴퓨터가 대신해요. 두 번 연속 넘기면 버튼을 누를 때까지 컴퓨터가 계속 대신해요. `timeout: forfeit` 설정에서는 시간을 넘기면 경기에서 져요.
    혼자 시작한 경기는 직접 또는 `/settings`에서 `clock`이나 `timeout`을 정하지 않았다면 7일 동안 기다려요.
    { "**" }전적.** 도중에 나가거나, 끝날 때 자리 비움 상태이거나, 컴퓨터가 대신한 차례가 4분의 1을 넘으면 패배예요. 플레이가 시작된 뒤에는 상대가 동의하지 않은 중단도 패배예요.

command-help = Fourhand 사용법
command-leaderboard = 이곳의 순위표
command-rules = 한 페이지로 보는 규칙
command-leave = 이 채널의 테이블에서 나가요. 경기 중이면 컴퓨터가 자리를 이어받아요
command-stop = 이 채널의 테이블을 중단해요. 플레이 시작 후에는 상대가 동의하지 않으면 패배예요
option-game = 순위표를 볼 게임
option-timeout = 시간을 넘겼을 때의 처리 (기본값: cover)
option-level = 컴퓨터 플레이어의 실력 (기본값: 고수)
choice-cover = cover: 그 차례를 컴퓨터가 대신함
choice-forfeit = forfeit: 그 플레이어가 경기에서 패배
command-daily = 오늘의 한 판: 이곳의 모두가 같은 패로 겨뤄요
command-preferences = 내 언어, 카드 색상, 텍스트 전용 모드, 알림
command-settings = 이 서버의 기본 규칙, 언어, 채널, 스레드
option-daily-game = 플레이할 게임 (기본값: 스페이드)
option-preset = 미리 짜 둔 하우스 룰 모음. 대기실의 옵션에서 조정할 수 있어요
option-hints = 여럿이 할 때도 힌트 허용 (기본값: 꺼짐)
option-invite = 초대 전용 테이블로 열고 이 멤버부터 초대해요. 옵션에서 더 초대할 수 있어요
choice-easy = 초보 컴퓨터
choice-normal = 중수 컴퓨터
choice-expert = 고수 컴퓨터
