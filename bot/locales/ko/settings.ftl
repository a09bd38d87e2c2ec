toggle-on = { $label }: 켜짐
toggle-off = { $label }: 꺼짐
menu-preset = 프리셋 선택
menu-house-rules = 하우스 룰: 없음
menu-target = 목표 점수
menu-level = 컴퓨터 플레이어
menu-invite = 초대 전용…
menu-language = 언어
menu-channels = 모든 채널
menu-clock = 제한 시간
menu-timeout = 시간을 넘겼을 때
choice-target = { $target }점까지

options-title = 테이블 옵션
options-how = 경기 시작 전까지 앉아 있는 누구나 바꿀 수 있어요. 바뀐 내용은 대기실에 표시돼요.
toggle-hints = 여럿이 할 때 힌트

preferences-title = 개인 설정
preferences-how = 모든 서버에서 나만 보는 화면에 적용돼요.
language-name = 한국어
language-automatic = Discord 언어 따르기
toggle-four-colours = 4색 덱
toggle-text-only = 텍스트 전용(스크린 리더)
toggle-pings = 차례 알림
toggle-auto-play = 낼 카드가 하나면 자동

settings-title = 서버 설정
settings-how = 변경 사항은 바로 저장되고 새 테이블부터 적용돼요.
settings-language = **게임판 언어**
settings-channels = **테이블을 열 채널**
toggle-threads = 테이블마다 스레드
spades-defaults = 스페이드 기본값
hazari-defaults = 하자리 기본값
defaults-how = `/{ $game } start`만 입력했을 때 쓰는 설정이에요.
refused-settings-need-manager = 설정은 **서버 관리하기** 권한이 있는 멤버만 바꿀 수 있어요. 그분들께 부탁하거나, 개인 설정은 `/preferences`에서 바꾸세요.
refused-channel-not-allowed = 이 서버는 { $channels }에서만 테이블을 열 수 있어요. 거기서 시작하세요.
choice-usual = 기본: 혼자면 경기가 기다려요
refused-zone-unclear = { $zones } 가운데 어느 것인지 알 수 없어요. 입력할 때 나타나는 목록에서 고르세요.
