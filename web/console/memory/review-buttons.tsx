import type { Review } from "saydo/client";
import { useWorkspace } from "../session/workspace.ts";
import { Button } from "../ui/button.tsx";
import { inWords } from "../ui/format.ts";
import { Actions } from "../ui/records.tsx";

const REVIEWS: Review[] = ["pin", "ban", "undo"];

export function ReviewButtons(props: { offered: Record<Review, boolean>; onReview(review: Review): Promise<unknown> }) {
  const workspace = useWorkspace();
  return (
    <Actions>
      {REVIEWS.filter((review) => props.offered[review]).map((review) => (
        <Button key={review} look="quiet" icon={review} onPress={() => workspace.change(props.onReview(review))}>
          {inWords(review)}
        </Button>
      ))}
    </Actions>
  );
}
