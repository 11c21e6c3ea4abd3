import { useQuery } from "@tanstack/react-query";
import { AnswerView } from "../answers/AnswerView";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/States";
import { OutcomeBadge, submissionQuery, useWhy } from "./submissions";

interface Props {
  campaign: string;
  id: number;
  title: string;
  onClose: () => void;
}

/** One of the person's own submissions, with its verdict. */
export function Reading({ campaign, id, title, onClose }: Props) {
  const why = useWhy();
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Loaded query={useQuery(submissionQuery(campaign, id))}>
        {(submission) => (
          <>
            <p>
              <OutcomeBadge submission={submission} />{" "}
              <span className="muted">{why(submission)}</span>
            </p>
            <AnswerView submission={submission} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
