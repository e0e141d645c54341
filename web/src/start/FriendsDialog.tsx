/** "Play with friends", where there is no server for them to reach. */
import { Dialog } from "../ui/Dialog";
import { HowToGetServer } from "../ui/NeedsServer";

interface Props {
  title: string;
  onPassRound: () => void;
  onClose: () => void;
}

export function FriendsDialog({ title, onPassRound, onClose }: Props) {
  return (
    <Dialog title={`${title} with friends`} onClose={onClose}>
      <p>Round one table, this device is enough: a cover between players keeps each seat’s secrets.</p>
      <button class="primary big" onClick={onPassRound}>
        Pass this device round
      </button>
      <HowToGetServer />
    </Dialog>
  );
}
